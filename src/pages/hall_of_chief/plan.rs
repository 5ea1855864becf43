//! Plan: what to do on which day.

use leptos::prelude::*;
use wartable_engine::whiteout::{Item, Season, Stage};
use wartable_forms::fields;
use wartable_whiteout::{
    fields::{
        CAMP, TRAINING_SPEED,
        backpack::{Shelf, stock_field},
        target_field,
    },
    names::{day_in_sentence, day_title},
    plan::{
        FINISH, RESTART, TODAY_CARD,
        fields::{FINAL, KEEP_FOR, SEASON, TODAY, TRAIN, TROOP_CAP, scored_field},
    },
    sections,
};

use super::{
    backpack::{Backpack, Tiles},
    event::{EventChoice, ForEachDay, Rates, chosen_season},
    jobs::Jobs,
};
use crate::{
    browser::scroll,
    components::{
        Annotation, Entry, FieldRow, Fields, Fold, FoldedPanel, FormField, Hint, Inputs, Pairs,
        Panel, Readout, Results,
    },
    state::{Workspace, scoped_memo},
};

#[component]
pub fn Plan() -> impl IntoView {
    let (form, season) = (expect_context::<Workspace>().form, chosen_season(SEASON));
    let today = scoped_memo(move || {
        let number = form.value(&TODAY).unwrap_or(1);
        season.get().stages().find(|stage| stage.number() == number)
    });
    view! {
        <Today today />
        <Inputs>
            <EventChoice season_field=SEASON><FormField field=TODAY /></EventChoice>
            <h2>"Your backpack"</h2>
            <Backpack />
            <h2>"What you will do"</h2>
            <Fold title="Troops to train" id="troops">
                <Pairs><Fields of=fields![TRAIN, TRAINING_SPEED, TROOP_CAP, CAMP] /></Pairs>
            </Fold>
            <Jobs />
            <Fold title="Resources to gather" id="gathering">
                <Hint>"What you expect to gather during the event. Resources that you hold already score nothing."</Hint>
                <Tiles items=Shelf::Gathering.items().collect() />
            </Fold>
            <OtherDays season today />
            <Extras season />
        </Inputs>
        <Results>
            <Panel id=sections::CHECKLIST />
            <Panel id=sections::KEPT />
            <FoldedPanel id=sections::STAGES />
            <FoldedPanel id=sections::COST />
            <FoldedPanel id=sections::ITEMS />
        </Results>
    }
}

/// What a returning player comes for, so it stands above the form.
#[component]
fn Today(today: Memo<Option<Stage>>) -> impl IntoView {
    let controls = |stage: Stage| {
        view! {
            <Fold title="Target, and how much to spend" id="aim">
                <Pairs><Fields of=fields![scored_field(stage).hint("Before today’s steps."), target_field(stage)] /></Pairs>
                <Annotation id=target_field(stage).key() />
                <FormField field=KEEP_FOR />
            </Fold>
            <Fold title="Finish the day">
                <Readout id=sections::DONE />
                <FoldedPanel id=sections::USED />
                <FormField field=FINAL />
                <div class="actions"><Annotation id=FINISH /></div>
            </Fold>
        }
    };
    let card = NodeRef::new();
    scroll::hold_fields_below(card);
    view! {
        <section id=TODAY_CARD class="today card" aria-label="Today" node_ref=card>
            <Readout id=sections::TODAY />
            <Show when=move || today.get().is_none()><div class="actions"><Annotation id=RESTART /></div></Show>
            {move || today.get().map(controls)}
        </section>
    }
}

#[component]
fn OtherDays(season: Memo<Season>, today: Memo<Option<Stage>>) -> impl IntoView {
    let day = move |stage: Stage| {
        let scored = scored_field(stage);
        let is_closed = scoped_memo(move || today.get().is_none_or(|today| stage < today));
        let points = move || {
            let field = scored
                .clone()
                .for_row(scored.key().to_owned(), format!("Points on {}", day_in_sentence(stage)));
            view! { <FieldRow field only_if_entered=!is_closed.get() /> }
        };
        let target = target_field(stage);
        let target = target.clone().for_row(target.key().to_owned(), day_title(stage));
        view! { <Show when=move || today.get() != Some(stage)><FieldRow field=target.clone() />{points.clone()}</Show> }
    };
    view! { <Fold title="The other days’ targets and points" id="targets"><ForEachDay season children=day /><Annotation id=RESTART /></Fold> }
}

#[component]
fn Extras(season: Memo<Season>) -> impl IntoView {
    let line = |item: Item| view! { <FieldRow field=stock_field(item) only_if_entered=item.is_promotion() /> };
    view! {
        <Fold title="More: power and troops you have worked out" id="worked-out">
            <Hint>
                "These count besides the backpack, and take no speed-ups. Use them for what \
                 finishes by itself, such as troops that are waiting in a camp."
            </Hint>
            <Entry>{Shelf::WorkedOut.items().map(line).collect_view()}</Entry>
        </Fold>
        <Fold title="Correct the points">
            <ForEachDay season let:stage>
                <Fold title=day_title(stage)><Rates stage /></Fold>
            </ForEachDay>
        </Fold>
    }
}
