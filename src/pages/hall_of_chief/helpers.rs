//! The side calculation that a link or stored entries may name with `helper`.

use leptos::prelude::*;
use wartable_calculators::{
    field::{FieldSpec, Repeated},
    fields,
    modes::hall_of_chief::helpers::{
        HELPER, Helper,
        amounts::{resource_fields, speed_up_fields},
        buildings::{self, BUILDINGS},
        ladders::{CHARMS, GEAR, LadderFields},
        troops::BATCHES,
    },
    modes::hall_of_chief::{batch, buildings::KIND},
    report::SectionId,
};
use wartable_engine::whiteout::TroopCount;

use crate::{
    components::{Card, Entry, Fields, FieldsWhen, Fold, FormField, Hint, Pairs, Readout, Triples},
    state::Workspace,
};

#[component]
pub fn HelperCard() -> impl IntoView {
    let form = expect_context::<Workspace>().form;
    let is_named = move || form.value(&HELPER) != Ok(Helper::None);
    view! { <FieldsWhen applies=is_named names=[]><SideCalculation /></FieldsWhen> }
}

#[component]
fn SideCalculation() -> impl IntoView {
    view! {
        <Card title="A side calculation">
            <Hint>"This came with a link or with your earlier entries. It is in no total."</Hint>
            <FormField field=HELPER />
            <WhenChosen helper=Helper::Resources><Resources /></WhenChosen>
            <WhenChosen helper=Helper::SpeedUps><SpeedUps /></WhenChosen>
            <WhenChosen helper=Helper::Troops><Troops /></WhenChosen>
            <WhenChosen helper=Helper::Gear><Levels ladder=GEAR /></WhenChosen>
            <WhenChosen helper=Helper::Charms><Levels ladder=CHARMS /></WhenChosen>
            <WhenChosen helper=Helper::Buildings><Buildings /></WhenChosen>
            <Readout id=SectionId::HelperResult />
        </Card>
    }
}

#[component]
fn WhenChosen(helper: Helper, children: ChildrenFn) -> impl IntoView {
    let form = expect_context::<Workspace>().form;
    let is_chosen = move || form.value(&HELPER) == Ok(helper);
    view! { <FieldsWhen applies=is_chosen names=helper.field_names()>{children()}</FieldsWhen> }
}

#[component]
fn Resources() -> impl IntoView {
    view! {
        <Pairs><Fields of=resource_fields() /></Pairs>
        <Hint>"Such as 1.2M. Only whole batches count."</Hint>
    }
}

#[component]
fn SpeedUps() -> impl IntoView {
    let queue = |(title, fields): (String, [FieldSpec; 3])| {
        view! { <Entry title><Triples><Fields of=fields /></Triples></Entry> }
    };
    speed_up_fields().into_iter().map(queue).collect_view()
}

#[component]
fn Troops() -> impl IntoView {
    let form = expect_context::<Workspace>().form;
    let is_used =
        move |scope: &str| form.value(&batch::TROOPS.within(scope)) != Ok(TroopCount::MIN);
    view! {
        <GrowingList entries=BATCHES is_used let:scope>
            <Triples><Fields of=fields![batch::TROOPS, batch::FROM, batch::TO] scope /></Triples>
        </GrowingList>
    }
}

#[component]
fn Buildings() -> impl IntoView {
    let form = expect_context::<Workspace>().form;
    let is_used = move |scope: &str| form.value(&buildings::TO.within(scope)) != Ok(None);
    view! {
        <GrowingList entries=BUILDINGS is_used let:scope>
            <FormField field=KIND scope=scope.clone() />
            <Pairs><Fields of=fields![buildings::FROM, buildings::TO] scope /></Pairs>
        </GrowingList>
    }
}

#[component]
fn Levels(ladder: LadderFields) -> impl IntoView {
    let slots = ladder.slots();
    let slot = move |index: usize| {
        view! {
            <Entry title=format!("{} {}", ladder.slot_noun, index + 1)>
                <Fields of=ladder.for_slot().map(FieldSpec::from) scope=slots.scope(index) />
            </Entry>
        }
    };
    view! {
        <Entry title=format!("Set all {}", slots.max_copies)>
            <Fields of=ladder.for_all().map(FieldSpec::from) scope=ladder.scope />
        </Entry>
        <Fold title="Set one by one">{(0..slots.max_copies).map(slot).collect_view()}</Fold>
    }
}

/// Entries of one kind, each offered once the one before it is in use.
#[component]
fn GrowingList<View: IntoView + 'static>(
    entries: Repeated,
    /// Of the entry with this scope.
    is_used: impl Fn(&str) -> bool + Copy + Send + Sync + 'static,
    children: impl Fn(String) -> View + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let entry = move |index: usize| {
        let is_offered = move || entries.is_offered(index, |other| is_used(&entries.scope(other)));
        view! {
            <FieldsWhen applies=is_offered names=[entries.scope(index)]>
                <Entry>{children(entries.scope(index))}</Entry>
            </FieldsWhen>
        }
    };
    (0..entries.max_copies).map(entry).collect_view()
}
