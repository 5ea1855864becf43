//! The levels of all the pieces of Chief Gear, or all the charms, at one tap each.

use leptos::prelude::*;
use wartable_engine::whiteout::{Ladder, Position};
use wartable_forms::action::Edit;
use wartable_whiteout::{
    fields::levels::own_field,
    names::{position_name, slot_nouns},
};

use crate::{
    components::{Entry, Hint, Wrap},
    state::Workspace,
};

/// A tap on a level gives it to the marked slot, and moves the mark on.
#[component]
pub fn Levels(ladder: Ladder) -> impl IntoView {
    let workspace = expect_context::<Workspace>();
    let [one, many] = slot_nouns(ladder);
    let marked = RwSignal::new(0);
    // The slot that was last given a level, on which “All at” and “One step more” act.
    let latest = RwSignal::new(0);
    let level_of = move |slot| workspace.form.value(&own_field(ladder, slot)).unwrap_or_default();
    let set = move |slot, position: Position| {
        workspace.enter(own_field(ladder, slot).key(), &position.to_string());
    };

    let slot = move |slot: usize| {
        let (field, name) =
            (own_field(ladder, slot), move || position_name(ladder, level_of(slot)));
        let (key, label) = (field.key().to_owned(), field.label().to_owned());
        let mark = move |_| {
            marked.set(slot);
            latest.set(slot);
        };
        view! {
            <button type="button" name=key value=move || level_of(slot).to_string()
                aria-pressed=move || (marked.get() == slot).to_string() on:click=mark>
                <span class="visually-hidden">{label}": "</span>{name}
            </button>
        }
    };
    let choose = move |level: usize| {
        let slot = marked.get_untracked();
        set(slot, Position::at_level(level));
        latest.set(slot);
        marked.set((slot + 1) % ladder.slots());
    };
    let next_step = move || {
        let now = level_of(latest.get());
        ladder
            .positions()
            .find(|&position| position > now)
            .filter(|position| position.level == now.level)
    };
    let step =
        move |_| next_step().into_iter().for_each(|position| set(latest.get_untracked(), position));
    let give_to_all = move |_| {
        let mut edit = Edit::new(format!("Set all {many}"));
        let position = level_of(latest.get_untracked()).to_string();
        (0..ladder.slots()).for_each(|slot| edit.set(&own_field(ladder, slot), &position));
        workspace.run(edit);
    };
    view! {
        <Entry title=format!("Your {} {many} now", ladder.slots())>
            <div class="slots" data-ladder=ladder.item().key()>{(0..ladder.slots()).map(slot).collect_view()}</div>
            <Hint>{format!("Tap the level of the marked {one}. The mark then moves on.")}</Hint>
            <LevelButtons ladder choose />
            <Wrap>
                <button type="button" on:click=give_to_all>
                    {move || format!("All at {}", position_name(ladder, level_of(latest.get())))}
                </button>
                <button type="button" data-repeats hidden=move || next_step().is_none() on:click=step>
                    {move || format!("One step more for {one} {}", latest.get() + 1)}
                </button>
            </Wrap>
        </Entry>
    }
}

/// Charms go by number. Gear goes by the stars of one tier, which a menu chooses.
#[component]
fn LevelButtons(
    ladder: Ladder,
    choose: impl Fn(usize) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let form = expect_context::<Workspace>().form;
    let tier_of = move |level: usize| {
        ladder.levels().get(level.saturating_sub(1)).and_then(|level| level.tier)
    };
    let first = form.peek(|values| values.get(&own_field(ladder, 0))).unwrap_or_default();
    let tier = RwSignal::new(tier_of(first.level));
    let mut tiers: Vec<&'static str> =
        ladder.levels().iter().filter_map(|level| level.tier).collect();
    tiers.dedup();
    let menu = (!tiers.is_empty()).then(|| {
        let options = tiers.iter().map(|&name| view! { <option selected=tier.get_untracked() == Some(name)>{name}</option> });
        let options = options.collect_view();
        let pick = move |index: i32| tier.set(tiers.get(index as usize).copied());
        view! { <select aria-label="Tier" on:change:target=move |event| pick(event.target().selected_index())>{options}</select> }
    });
    let button = move |level: usize| {
        let text = match level.checked_sub(1).map(|index| &ladder.levels()[index]) {
            None => "None".to_owned(),
            Some(known) if known.tier.is_some() => format!("{}★", known.stars),
            Some(_) => level.to_string(),
        };
        view! { <button type="button" on:click=move |_| choose(level)>{text}</button> }
    };
    let levels = move || {
        (0..=ladder.levels().len())
            .filter(|&level| tier_of(level) == tier.get())
            .collect::<Vec<_>>()
    };
    view! {
        <div class="levels" data-repeats role="group" aria-label="Levels">
            {menu}
            <For each=levels key=|&level| level children=button />
        </div>
    }
}
