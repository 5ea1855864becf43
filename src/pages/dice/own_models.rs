//! Saving a side's lead as a model of the visitor's own.

use wartable_dice::fight::{
    edits::own_model,
    fields::{BOW, COURAGE, POINTS, SHOOT},
};
use wartable_engine::mesbg::profiles::Name;

use super::fight::BothSides;
use crate::{components::*, prelude::*};

const REPLACE: &str = "replace-model";
const SAVED: &str = "Saved. It now comes first when you look for a model.";

#[component]
pub fn OwnModels() -> impl IntoView {
    let (workspace, models) = (use_workspace(), use_models());
    // The side that waits to be saved, and the saved model that has its name.
    let clash = RwSignal::new(None::<(Side, String)>);
    let record = move |side| {
        clash.set(None);
        let model = untrack(|| models.with_form(|values, it| own_model(values, it, side)));
        model.map_err(|reason| workspace.feedback.say(reason)).ok()
    };
    let save = move |side: Side| {
        let Some(model) = record(side) else { return };
        match workspace.change(|desk, time| desk.save_model(&model, time)) {
            Ok(()) => workspace.feedback.say(SAVED),
            Err(namesake) => {
                clash.set(Some((side, namesake)));
                focus::reveal(REPLACE);
            }
        }
    };
    let replace = move |side: Side, namesake: &str| match record(side) {
        Some(model) if Name::new(&model.name) == Name::new(namesake) => {
            workspace.change(|desk, time| desk.replace_model(&model, time));
            workspace.feedback.say(SAVED);
        }
        // Its name has changed since the question was asked.
        Some(_) => save(side),
        None => {}
    };
    let button = move |side: Side| {
        view! { <button type="button" on:click=move |_| save(side)>"Save model"</button> }
            .into_any()
    };
    let question = move |(side, namesake): (Side, String)| {
        let name = format::quoted(&namesake);
        view! {
            <p role="alert">{format!("You already have a model named {name}. To keep both, give this one another name.")}</p>
            <Wrap>
                <button type="button" id=REPLACE on:click=move |_| replace(side, &namesake)>"Replace the saved model"</button>
                <button type="button" on:click=move |_| clash.set(None)>"Cancel"</button>
            </Wrap>
        }
    };
    view! {
        <Fold title="Courage, points, saving a model">
            <BothSides>
                <StatRows of=fields![COURAGE, POINTS, SHOOT, BOW] />
                <StatRow label="Keep it" cell=button />
            </BothSides>
            {move || clash.get().map(question)}
            <Hint>
                "A saved model has its name, its rules and all these numbers, here and in Armies, Shoot and Courage. In a fight, \
                 Courage counts only against Blades of the Dead."
            </Hint>
        </Fold>
    }
}
