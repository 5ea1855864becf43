//! Full fight: who wins, and how to balance it.

use leptos::prelude::*;
use wartable_battle::{
    fields::{EXTRA, PLAYER_NAMES, name_field, stat_fields, swap_players},
    fight::{COMMON_STATS, RARE_STATS, extras},
    sections,
};
use wartable_engine::Side;
use wartable_forms::{action::Action, field::Values, sides::SCOPES};

use super::rules::Rules;
use crate::{
    components::{
        ActionButton, Card, Fold, FoldedPanel, FormField, Hint, Inputs, Panel, Results, StatRows,
        StatTable,
    },
    state::{Workspace, scoped_memo},
};

#[component]
pub fn FullFight() -> impl IntoView {
    let workspace = expect_context::<Workspace>();
    let form = workspace.form;
    let extras = scoped_memo(move || form.with(|setup| extras(&setup.values())));
    let name = |side: Side| {
        view! { <FormField field=name_field(PLAYER_NAMES[side]) scope=SCOPES[side] /> }.into_any()
    };
    let name_again = move |side: Side| {
        let name = move || {
            Some(form.text(&name_field("").within(SCOPES[side])))
                .filter(|name| !name.trim().is_empty())
        };
        view! { <b class="side-name">{move || name().unwrap_or_else(|| PLAYER_NAMES[side].to_owned())}</b> }.into_any()
    };
    let pair = scoped_memo(move || workspace.with_desk(|desk| desk.view().pair()));
    // The units of a pair change sides, and keep their stats.
    let swap = move |_: &Values| {
        pair.get_untracked().map_or_else(|| swap_players().into(), |[a, b]| Action::OpenPair(b, a))
    };
    view! {
        <Inputs>
            <Show when=move || pair.get().is_some()>
                <p class="callout">"Two units of your roster. An edit here changes the roster."</p>
            </Show>
            <Card>
                <StatTable heading=name labels=PLAYER_NAMES>
                    <StatRows of=stat_fields(COMMON_STATS) />
                    <For each=move || extras.get() key=String::clone let:name>
                        <StatRows of=[EXTRA.called(&name)] />
                    </For>
                </StatTable>
                <Hint>"Attack can be dice or a range, such as 2d6+1 or 10-15. Any stat can grow with level: 20+4*level."</Hint>
                <Fold title="Speed, strikes, poison">
                    <StatTable heading=name_again><StatRows of=stat_fields(RARE_STATS) /></StatTable>
                    <ActionButton label="Swap players" action=swap />
                </Fold>
            </Card>
            <Rules stats=extras />
        </Inputs>
        <Results>
            <Panel id=sections::LEVELS />
            <Panel id=sections::BALANCE />
            <Panel id=sections::BALANCE_RESULT />
            <FoldedPanel id=sections::BALANCE_CHART />
            <FoldedPanel id=sections::MATTERS />
            <Panel id=sections::ROUNDS />
            <FoldedPanel id=sections::OUTCOMES />
            <FoldedPanel id=sections::STRIKES />
        </Results>
    }
}
