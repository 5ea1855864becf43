//! What the buttons of Lines do.

use wartable_engine::mesbg::RankSize;
use wartable_forms::link;

use super::fields::{COMPARES, FRONT, HAS_SPEARS, Place, SPEARS, Which};
use crate::{
    armies::fields::ARMY_NAMES,
    fields::list_field,
    fight::fields::BANNER,
    game::{Game, Piece},
    picker::{Slot, fields::PROFILE},
    prelude::*,
};

/// A rank of spears that is picked while it is empty gets one for each model in front.
pub(crate) fn man_the_rank(edit: &mut Edit, values: &Values, place: Place) {
    if let (Which::Of(side), false) = (place.line, place.is_in_use(values)) {
        edit.set(&SPEARS.within(&place.scope()), values.within(SCOPES[side]).text(&FRONT));
    }
}

/// Whether this is a front rank whose spears take any model that it does: they have its profile, or still an example's figures.
pub(crate) fn leads_its_spears(values: &Values, front: Place) -> bool {
    let spears = Place::spears(front.line);
    let profile = |place: Place| values.text(&PROFILE.within(&place.scope())).to_owned();
    let figures = |values: &Values| {
        let (scope, count) = (spears.scope(), SPEARS.within(&spears.scope()));
        let entries = values.entries.named(&scope).filter(|(key, _)| *key != count.key());
        entries.map(|(key, text)| [key, text].join("=")).collect::<Vec<_>>()
    };
    let example = link::example(&super::MODE, 0, values.decimal_mark).setup;
    let own = figures(values);
    let is_untouched = own.is_empty() || own == figures(&example.values());
    let is_alike = !profile(spears).is_empty() && profile(spears) == profile(front);
    !front.is_spears && spears.is_in_use(values) && (is_untouched || is_alike)
}

/// The other loadout starts as a copy of side A.
pub fn start_comparing(values: &Values) -> Edit {
    let (first, mut edit) = (Side::A.into(), Edit::new("Compare another loadout"));
    for rank in [Place::front, Place::spears] {
        let scope = rank(Which::Other).scope();
        edit.copy(&rank(first).scope(), &scope);
        edit.clear(FRONT.within(&scope).key());
    }
    // The list is in side A's scope too.
    edit.clear(&list_field(Side::A).key().replacen(SCOPES.a, Which::Other.scope(), 1));
    let has_spears = Place::spears(first).is_in_use(values);
    edit.fill([
        COMPARES.switched(true),
        HAS_SPEARS.within(Which::Other.scope()).switched(has_spears),
    ]);
    edit
}

/// Has each army's commonest warriors on foot stand in front, with its commonest spears behind.
pub fn take_from_lists(values: &Values, game: Game) -> Action {
    let mut edit = Edit::new("Take the lines from the lists");
    let lacking: Vec<_> = Side::BOTH
        .into_iter()
        .filter(|&side| take_line(&mut edit, values, game, side).is_none())
        .collect();
    match lacking[..] {
        [] => edit.into(),
        [side] => edit
            .saying(format!("{} has no warriors, so its line is as it was.", ARMY_NAMES[side]))
            .into(),
        _ => Action::Refuse("The lists have no warriors to stand in a line.".to_owned()),
    }
}

fn take_line(edit: &mut Edit, values: &Values, game: Game, side: Side) -> Option<()> {
    let roster = &game.rosters[side];
    let is_in_line = |it: &Piece| {
        !it.model.force.is_cavalry() && it.model.bow.is_none() && !it.model.force.banner
    };
    let spears = roster.commonest(values, &|it| it.model.can_support && !it.model.force.banner);
    let front = roster.commonest(values, &|it| is_in_line(it) && !it.model.can_support);
    let front = front.or(spears).or_else(|| roster.commonest(values, &|_| true))?;
    let (mut in_front, mut behind) =
        (roster.alive_like(values, front), spears.map_or(0, |it| roster.alive_like(values, it)));
    if spears == Some(front) {
        (in_front, behind) = (in_front.div_ceil(2), in_front / 2);
    }
    let ranks = [
        (Place::front(side.into()), Some(front), in_front),
        (Place::spears(side.into()), spears, behind),
    ];
    for (place, piece, count) in ranks {
        if let Some(picked) = piece.and_then(|it| it.as_listed(game.library)) {
            Slot::Troops(place).put(edit, values, &picked);
        }
        edit.set(&SPEARS.within(&place.scope()), RankSize::clamped(count as i32).to_string());
    }
    let has_banner = roster.pieces.iter().any(|it| it.model.force.banner && it.alive(values) > 0);
    edit.fill([BANNER.within(SCOPES[side]).switched(has_banner)]);
    Some(())
}
