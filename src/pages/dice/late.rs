//! What looks models up by name. A fight's first answer needs none of it, so it is a part of its own.

use std::time::Duration;

use super::{catalogue, fight_models};
use crate::{
    components::when_wanted,
    prelude::*,
    state::{LateView, Part, part},
};

pub struct ModelCode {
    pub contenders: LateView,
    pub outfits: LateView,
    pub extras: LateView,
    pub next_enemy: LateView,
    pub game: LateView,
    pub catalogue: LateView,
    pub bring_catalogue: fn(&str) -> Result<(), String>,
}

pub static MODELS: &Part<ModelCode> = part!(
    dice_models,
    ModelCode,
    ModelCode {
        contenders: || fight_models::Contenders().into_any(),
        outfits: || fight_models::Outfits().into_any(),
        extras: || fight_models::Extras().into_any(),
        next_enemy: || fight_models::NextEnemy().into_any(),
        game: || super::game::GameFold().into_any(),
        catalogue: || catalogue::Upkeep().into_any(),
        bring_catalogue: |text| use_models().bring(text),
    }
);
/// One of its views, which is asked for just after the page has drawn its first answer.
pub fn late(view: fn(&ModelCode) -> LateView) -> impl IntoView {
    let (has_answer, is_wanted) =
        (of_report(|it| it.headline.is_some()), RwSignal::new(MODELS.peek().is_some()));
    effect(move || {
        if has_answer.get() && !is_wanted.get_untracked() {
            set_timeout(move || _ = is_wanted.try_set(true), Duration::ZERO);
        }
    });
    when_wanted(is_wanted.into(), move || MODELS.get().map(view))
}
