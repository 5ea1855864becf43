//! Score: points from what was done on each day.

pub mod export;
mod hooks;
pub mod import;
pub mod own_units;
mod read;

use wartable_engine::whiteout::{LineScore, Scorecard, SeasonScore, StageScore, Standing};

use crate::{
    account,
    clock::{Clock, Dates},
    doubts::{self, Doubt, dispute, source},
    fields::{BONUS, EVENT, all_stages, count_field, rate_field, read_season, target_field},
    names::{bare_amount, day_name, item_name, season_name},
    plan::fields::{TODAY, scored_field},
    prelude::*,
    record,
    stages::{chart_and_table, points_cell, points_text, progress, total_cell},
};

pub use self::read::{Input, SEASON};

// Translators: The tab that counts up points.
pub static MODE: Mode = Mode::new(routes::SCORE, phrase!("Score"), form, EXAMPLES, HOOKS);
pub static CALCULATOR: AnyCalculator = AnyCalculator::of::<Score>(&MODE);

const HOOKS: Hooks = Hooks {
    is_shared: account::is_shared,
    is_figure: hooks::is_figure,
    cleared_with_example: Some(&[]),
    relevance: hooks::relevance,
    empty: Some(hooks::empty),
    after_opening: |entries, mark| {
        account::follow_expert_and_start(entries, Some(EVENT.key()), mark);
    },
    after_link: hooks::after_link,
    after_edit: account::follow_expert_and_start,
    ..Hooks::NONE
};

const EXAMPLES: &[Example] = &[Example {
    label: "An example week",
    query: "season=1&s1-1.construction=20000&s1-1.research=8000&target.s1-1=1500000\
                &s1-2.wheel=5&s1-2.epic-shard=20&s1-3.troop-7=1000&s1-5.essence=8",
}];

pub struct Score;

/// A figure holds only if it depends on no [invalid](Input::invalid) line.
pub struct Outcome {
    /// Every season of the event.
    pub seasons: Vec<(Season, SeasonScore)>,
    /// Those that bear on what was counted.
    pub doubts: Vec<Doubt>,
}

impl Calculator for Score {
    type Library = Clock;
    type Input<'a> = Input;
    type Outcome<'w> = Outcome;

    fn read(values: &Values, clock: &Clock, remarks: &mut Remarks) -> Result<Input, Invalid> {
        let season = read_season(values, &SEASON)?;
        Ok(Input {
            dates: Dates::read(values, season, *clock)?,
            ..Input::read(season, values, remarks)?
        })
    }

    fn solve(input: &Input, _: &Work) -> Outcome {
        let seasons = input.season.event().seasons();
        let seasons: Vec<_> = seasons.map(|it| (it, input.card.score_season(it))).collect();
        let days = seasons.iter().flat_map(|(_, score)| &score.stages);
        let days = days.filter(|day| input.is_valid(day.standing.stage));
        Outcome { doubts: days.flat_map(|day| doubts_of(&input.card, day)).collect(), seasons }
    }

    fn present(input: &Input, Outcome { seasons, doubts }: &Outcome, report: &mut Report) {
        if let Some((_, score)) = seasons.iter().find(|(season, _)| *season == input.season) {
            show_season(input, score, report);
        }
        if input.season.event() == Event::HALL_OF_CHIEF {
            report.add(
                sections::TOTALS,
                t!("Both kinds of event"),
                [season_totals(input, seasons)],
            );
        }
        report.explain([Block::List(method(input.season.event()))]);
        doubts::qualify(report, doubts);
        for &(stage, item) in &input.unscored {
            let (day, troops) = (day_name(stage), item_name(item));
            report.qualify(t!(
                "{day} does not score {troops}, so they are not counted.",
                day,
                troops
            ));
        }
    }

    fn inputs(values: &Values) -> Vec<String> {
        hooks::inputs(values)
    }
}

fn form() -> Form {
    let mut form = Form::default().with(SEASON).with(EVENT).with(BONUS);
    for stage in all_stages() {
        form = form.with_all(stage.lines().map(count_field));
        form = own_units::add_fields(form, stage).with(target_field(stage));
        form = form.with(record::ended_field(stage)).with(record::spent_field(stage));
    }
    account::add_fields(form)
}

fn doubts_of(card: &Scorecard, score: &StageScore) -> Vec<Doubt> {
    let counted = score.lines.iter().filter(|score| !score.count.is_zero());
    let rows = counted.flat_map(|score| score.line.source_rows());
    let disputes = rows.filter(|row| !card.corrections.contains_key(row)).filter_map(Doubt::of_row);
    let gap = Doubt::of_stage(score.standing.stage).filter(|_| !score.standing.total.is_zero());
    doubts::in_order(disputes.chain(gap).collect())
}

fn show_season(input: &Input, score: &SeasonScore, report: &mut Report) {
    for day in &score.stages {
        report.remarks.annotate(day.standing.stage.id(), day_cells(input, day));
        if input.card.ended.contains_key(&day.standing.stage) {
            show_finished(day.standing.stage, &mut report.remarks);
        } else {
            offer_to_plan(input, day.standing, &mut report.remarks);
        }
        for line in day.lines.iter().filter(|score| !input.invalid.contains(&score.line)) {
            report.remarks.annotate(count_field(line.line).key(), line_cells(input, day, line));
        }
    }
    let days: Vec<Standing> = score.standings().collect();
    if days.len() > 1 {
        report.add(
            sections::STAGES,
            t!("Day by day"),
            chart_and_table(&days, |day| input.is_valid(day)),
        );
    }
    if input.season.stages().all(|stage| input.is_valid(stage)) {
        lead(input, score, report);
    }
}

/// The id of the annotation that says that Plan has finished a day.
pub fn finished_note(stage: Stage) -> String {
    record::ended_field(stage).key().to_owned()
}

fn show_finished(stage: Stage, remarks: &mut Remarks) {
    let mut edit =
        Edit::new(t!("Count a day by hand")).saying(t!("Only what you enter here counts now."));
    record::forget(&mut edit, stage);
    let note = Cell::text(t!("Finished in Plan, so its total is the one that it ended on."));
    remarks.annotate(&finished_note(stage), vec![note, Cell::button(t!("Count it by hand"), edit)]);
}

/// The id of the annotation that offers to take a day's points and target to Plan.
pub fn plan_offer(stage: Stage) -> String {
    scored_field(stage).key().to_owned()
}

/// Plan does not follow these by itself, since Score is also where a player tries things out.
fn offer_to_plan(
    input: &Input,
    Standing { stage, total, target, .. }: Standing,
    remarks: &mut Remarks,
) {
    let may_be_today = input.dates.is_none_or(|dates| dates.day() == stage.number());
    let is_plannable = may_be_today && input.is_valid(stage) && !stage.event().is_side_event();
    if !is_plannable || (total.is_zero() && target.is_none()) {
        return;
    }
    let label = t!("Plan the rest of this day");
    let mut edit = Edit::new(label).in_mode(routes::PLAN).building_on_figures();
    edit.set(&TODAY, stage.number().to_string());
    edit.set(&scored_field(stage), format::count(total.floor()));
    if let Some(target) = target {
        edit.set(&target_field(stage), format::count(target.get()));
    }
    remarks.annotate(&plan_offer(stage), vec![Cell::button(label, edit)]);
}

fn lead(Input { season, card, .. }: &Input, score: &SeasonScore, report: &mut Report) {
    let (event, name, total) = (season.event(), season_name(*season), points_text(score.total));
    let ranked = score.standings().filter(Standing::ranks).count();
    let sentence = match (event.points_to_rank(), event.bonus(card.expert).percent()) {
        (Some(least), _) if event.is_side_event() => {
            t!(
                "{name}: {total} points. It takes more than {least} to be ranked.",
                name,
                total,
                least = format::count(least.into())
            )
        }
        (Some(least), _) => n!(
            "{name}: {total} points, with {count} day above the {least} needed to be ranked.",
            "{name}: {total} points, with {count} days above the {least} needed to be ranked.",
            ranked,
            name,
            total,
            least = format::count(least.into()),
        ),
        (None, 0) => t!("{name}: {total} points.", name, total),
        (None, percent) => {
            t!("{name}: {total} points, with a {percent}% bonus.", name, total, percent)
        }
    };
    let total = points_cell(score.total);
    let total = if event == Event::HALL_OF_CHIEF { total } else { total.named("event.total") };
    let best = match score.best_stage() {
        Some(best) => {
            points_cell(best.total).labelled(t!("Best: {day}", day = day_name(best.stage)))
        }
        None => Cell::missing().labelled(t!("Best day")),
    };
    let best = (score.stages.len() > 1).then_some(best);
    report.lead_with(
        best.into_iter().chain([total.labelled(t!("Total"))]).collect::<Vec<_>>(),
        sentence,
    );
}

fn season_totals(input: &Input, seasons: &[(Season, SeasonScore)]) -> Block {
    let total = |(season, score): &(Season, SeasonScore)| {
        season.stages().all(|stage| input.is_valid(stage)).then_some(score.total)
    };
    let figure = |scored @ (season, _): &(Season, SeasonScore)| {
        let cell = total_cell(&format!("s{}", season.number()), total(scored));
        cell.labelled(translate(season.name().unwrap_or_default()))
    };
    let sum = total_cell("event", seasons.iter().map(total).sum()).labelled(t!("Both added up"));
    Block::Figures(seasons.iter().map(figure).chain([sum]).collect())
}

/// What stands beside a day's fold.
fn day_cells(input: &Input, &StageScore { standing, bonus, .. }: &StageScore) -> Vec<Cell> {
    if !input.is_valid(standing.stage) {
        return vec![total_cell(standing.stage.id(), None)];
    }
    let total = total_cell(standing.stage.id(), Some(standing.total));
    let bonus = (!bonus.is_zero()).then(|| {
        Cell::text(t!("with {points} bonus", points = points_text(bonus))).toned(Tone::Muted)
    });
    let ranks = standing.ranks().then(|| Cell::text(t!("Enough to be ranked")).toned(Tone::Good));
    let date = input.dates.map(|dates| {
        if dates.day() == standing.stage.number() {
            Cell::text(t!("Today")).toned(Tone::Marked)
        } else {
            Cell::text(date::short(dates.date_of(standing.stage))).toned(Tone::Muted)
        }
    });
    [Some(total), date, bonus, ranks, progress(standing)].into_iter().flatten().collect()
}

/// What stands beside a line's field.
fn line_cells(input: &Input, day: &StageScore, score: &LineScore) -> Vec<Cell> {
    let LineScore { line, points, count, subtotal, .. } = *score;
    let item = line.item();
    let batch = || Decimal::from(input.season.event().batch_size(item));
    let (each, all) = (format::count(points), points_text(subtotal));
    // The count is repeated where it is not what was typed.
    let is_time = item.kind() == ItemKind::SpeedUp && !count.is_zero();
    let sum = if is_time || input.added_to.contains(&line) {
        format!("{} × {each} = {all}", format::count(count.get()))
    } else if batch() > Decimal::ONE && count.is_zero() {
        t!("{each} for every {number}", each, number = format::count(batch()))
    } else {
        format!("× {each} = {all}")
    };
    let tone = if count.is_zero() { Tone::Muted } else { Tone::Plain };
    let mut cells =
        vec![points_cell(subtotal).worded(sum).named(format!("{line}.subtotal")).toned(tone)];
    if let Some(more) =
        input.card.more_to_target(day, score).filter(|_| input.is_valid(line.stage()))
    {
        let amount = if item.kind() == ItemKind::Resource { more * batch() } else { more };
        let amount = u64::try_from(amount)
            .map_or_else(|_| format::count(amount), |amount| bare_amount(item, amount));
        let cell = Cell::count(more).worded(t!("{amount} more to the target", amount));
        cells.push(cell.named(format!("{line}.more")).toned(Tone::Muted));
    }
    let held = input.backpack.as_ref().map_or(0, |backpack| backpack.amount(item));
    if held > 0 && matches!(item.kind(), ItemKind::Held | ItemKind::SpeedUp) {
        let held = bare_amount(item, held);
        cells.push(Cell::text(t!("{held} in your backpack", held)).toned(Tone::Muted));
    }
    let Some(row) = line.row() else { return cells };
    if score.is_corrected() {
        let label = t!("Restore {points}", points = format::count(row.points().into()));
        let restore = Edit::new(t!("Restore the table’s points")).without(rate_field(row).key());
        let restore = restore.saying(t!("The table’s points are back."));
        cells.extend([
            Cell::text(t!("Corrected")).toned(Tone::Marked),
            Cell::button(label, restore),
        ]);
    } else {
        cells.extend(dispute(row).map(|text| Cell::text(text).toned(Tone::Marked)));
    }
    cells
}

fn method(event: Event) -> Vec<String> {
    let ranking = event.points_to_rank().filter(|_| !event.is_side_event()).map(|points| {
        t!("Each day is ranked on its own, and so is the total. A day needs more than {least} points to be ranked. \
             Reward thresholds are not published, so the targets are your own.", least = format::count(points.into()))
    });
    let bonus = event.expert().map(|expert| {
        t!("{expert} adds {percent}% a level, which is rounded once for each day. Trucks and the SvS battle get no bonus.", expert = translate(expert.name), percent = expert.percent_per_level)
    });
    let counting = t!(
        "A row scores its count times its points. Counts may be fractional, and are not rounded. Gathering \
        counts whole batches, and a promotion the difference between its tiers."
    );
    [Some(counting.to_owned()), ranking, bonus, Some(source(event))].into_iter().flatten().collect()
}
