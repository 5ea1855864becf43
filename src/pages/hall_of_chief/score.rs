//! Score: points from what was done on each day.

use wartable_engine::whiteout::{Line, Stage};
use wartable_whiteout::{
    doubts::gap,
    fields::{count_field, target_field},
    names::day_title,
    score::{
        SEASON, finished_note, import,
        own_units::{Upgrade, gathered_field},
        plan_offer,
    },
    sections,
};

use super::{
    event::{EventChoice, ForEachDay, ForEachEntry, Rates, chosen_season},
    score_folds::{Account, Exports},
};
use crate::{
    components::*,
    prelude::*,
    state::{LateView, Part, not_loaded, part},
};

pub static ACCOUNT: &Part<LateView> = part!(score_account, LateView, || Account().into_any());
pub static FILES: &Part<Files> =
    part!(score_files, Files, Files { exports: || Exports().into_any(), import: import::usage });

pub struct Files {
    exports: LateView,
    import: fn(&str, &Values) -> Result<Edit, String>,
}

#[component]
pub fn Score() -> impl IntoView {
    view! {
        <Inputs>
            <EventChoice season_field=SEASON />
            <ForEachDay season=chosen_season(SEASON) let:stage><Day stage /></ForEachDay>
            <AccountFold />
            <FilesFold />
        </Inputs>
        <Results>
            <Panel id=sections::STAGES />
            <FoldedPanel id=sections::TOTALS />
        </Results>
    }
}

#[component]
fn Day(stage: Stage) -> impl IntoView {
    let shows_example = of_desk(|desk| desk.view().shows_example_figures());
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
            <Annotation id=finished_note(stage) />
            {stage.rows().map(|row| view! { <Count line=row.into() /> }).collect_view()}
            <Promotions stage />
            {gap(stage).map(|gap| view! { <Hint>{gap}</Hint> })}
            {Upgrade::on(stage).map(entries).collect_view()}
            <Wrap>{Upgrade::on(stage).map(add).collect_view()}</Wrap>
            <FieldRow field=target_field(stage) />
            <When holds=move || !shows_example.get()><Annotation id=plan_offer(stage) /></When>
            <Fold title=t!("Correct the points")><Rates stage /></Fold>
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
fn AccountFold() -> impl IntoView {
    let was_opened = RwSignal::new(false);
    view! {
        <Fold title=t!("Your backpack and levels") is_large=true on:toggle=move |_| was_opened.set(true)>
            <When holds=move || was_opened.get()>{when_wanted(true.into(), || ACCOUNT.get().copied())}</When>
        </Fold>
    }
}

#[component]
fn FilesFold() -> impl IntoView {
    let (workspace, was_opened) = (use_workspace(), RwSignal::new(false));
    let import = move |text: String| {
        let import = FILES.peek().ok_or_else(not_loaded)?.import;
        workspace.form.peek(|values| import(&text, values)).map(|edit| workspace.run(edit))
    };
    view! {
        <Fold title=t!("Import and export") on:toggle=move |_| was_opened.set(true)>
            <Wrap>
                <FilePicker name="usage" label=t!("Import usage") kind=FileKind::Json after=FILES on_open=import />
                {when_wanted(was_opened.into(), || FILES.get().map(|files| files.exports))}
            </Wrap>
            <Hint>
                {t!("Usage is JSON, as kept for whiteout-survival-data. It holds one event’s counts, and \
                 no corrections, targets or expert. Promotions go into it as a fraction of new troops. \
                 An import replaces that event’s counts, and can be undone.")}
            </Hint>
        </Fold>
    }
}
