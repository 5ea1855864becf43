//! Score: points from what was done on each day.

use wartable_engine::whiteout::{Line, Stage};
use wartable_whiteout::{
    doubts::gap,
    fields::{CAMP, TRAINING_SPEED, count_field, target_field},
    names::day_title,
    score::{
        SEASON, export, import,
        own_units::{Upgrade, gathered_field},
    },
    sections,
};

use super::{
    backpack::Backpack,
    event::{EventChoice, ForEachDay, ForEachEntry, Rates, chosen_season},
};
use crate::{components::*, prelude::*};

#[component]
pub fn Score() -> impl IntoView {
    view! {
        <Inputs>
            <EventChoice season_field=SEASON />
            <ForEachDay season=chosen_season(SEASON) let:stage><Day stage /></ForEachDay>
            <Account />
            <Files />
        </Inputs>
        <Results>
            <Panel id=sections::STAGES />
            <FoldedPanel id=sections::TOTALS />
        </Results>
    }
}

#[component]
fn Day(stage: Stage) -> impl IntoView {
    let entries = move |kind: Upgrade| {
        view! {
            <ForEachEntry of=kind.entries(stage) let:scope>
                <div class="from-to" class:wide=matches!(kind, Upgrade::Levels(_))><Fields of=kind.fields() scope /></div>
            </ForEachEntry>
        }
    };
    let add = move |kind: Upgrade| view! { <ActionButton label=kind.prompt() action=move |values| kind.add(values, stage) /> };
    view! {
        <Fold title=day_title(stage) id=stage.id()>
            {stage.rows().map(|row| view! { <Count line=row.into() /> }).collect_view()}
            <Promotions stage />
            {gap(stage).map(|gap| view! { <Hint>{gap}</Hint> })}
            {Upgrade::on(stage).map(entries).collect_view()}
            <Wrap>{Upgrade::on(stage).map(add).collect_view()}</Wrap>
            <FieldRow field=target_field(stage) />
            <Fold title="Correct the points"><Rates stage /></Fold>
        </Fold>
    }
}

/// Resources and promotions are entered in other ways, so their counts show only if a link or a file gave them.
#[component]
fn Count(line: Line) -> impl IntoView {
    let (form, field) = (use_form(), StoredValue::new(count_field(line)));
    let amount = line.row().and_then(gathered_field);
    let is_typed_here = amount.is_none() && line.row().is_some();
    let name = move || {
        let label = line.row().is_none().then(|| field.read_value().label().to_owned())?;
        Some(view! { <p class="prose">{label}</p> })
    };
    view! {
        <div class="line">
            {amount.map(|field| view! { <FormField field /> })}
            <Show when=move || is_typed_here || form.is_entered(&field.read_value()) fallback=name>
                <FormField field=field.get_value() />
            </Show>
            <Annotation id=line.to_string() />
        </div>
    }
}

/// The promotions that something has brought into the form.
#[component]
fn Promotions(stage: Stage) -> impl IntoView {
    let (form, report) = (use_form(), use_report());
    let all: Vec<(Line, String)> =
        stage.lines().filter(|it| it.row().is_none()).map(|it| (it, it.to_string())).collect();
    let shown = scoped_memo(move || {
        let is_shown = |key: &String| {
            form.with(|setup| setup.entries.get(key).is_some())
                || report.with_report(|it| it.remarks.annotations.contains_key(key))
        };
        all.iter().filter(|(_, key)| is_shown(key)).map(|&(line, _)| line).collect::<Vec<_>>()
    });
    view! { <For each=move || shown.get() key=|&line| line let:line><Count line /></For> }
}

/// It is drawn once it is opened, since most visits to Score do not need it.
#[component]
fn Account() -> impl IntoView {
    let was_opened = RwSignal::new(false);
    view! {
        <Fold title="Your backpack and levels" is_large=true on:toggle=move |_| was_opened.set(true)>
            <Show when=move || was_opened.get()>
                <Hint>"This is the backpack that Plan uses. It adds nothing to your score here."</Hint>
                <Pairs><FormField field=CAMP /><FormField field=TRAINING_SPEED /></Pairs>
                <Backpack />
            </Show>
        </Fold>
    }
}

#[component]
fn Files() -> impl IntoView {
    let workspace = use_workspace();
    let import = move |text: String| {
        workspace.form.peek(|values| import::usage(&text, values)).map(|edit| workspace.run(edit))
    };
    let export_usage = move |_| {
        let usage = workspace.form.peek(export::usage_json);
        if usage.is_ok() {
            workspace.feedback.say(
                "A usage file holds counts only: no corrections, targets or expert. For the same score \
                 on another device, use “Export everything”.",
            );
        }
        workspace.run(usage);
    };
    let export_all = move |_| {
        workspace.feedback.say("On the other device, open it with Restore under Saved.");
        workspace.back_up();
    };
    view! {
        <Fold title="Import and export">
            <Wrap>
                <button type="button" on:click=export_all>"Export everything"</button>
                <FilePicker name="usage" label="Import usage" kind=FileKind::Json on_open=import />
                <button type="button" on:click=export_usage>"Export usage"</button>
                <ActionButton label="Result as JSON" action=export::result_json />
                <ActionButton label="Result as CSV" action=export::result_csv />
            </Wrap>
            <Hint>
                "Usage is JSON, as kept for whiteout-survival-data. It holds one event’s counts, and \
                 no corrections, targets or expert. Promotions go into it as a fraction of new troops. \
                 An import replaces that event’s counts, and can be undone."
            </Hint>
        </Fold>
    }
}
