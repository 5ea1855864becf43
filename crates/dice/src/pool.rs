//! Pool: many dice against one target, and a pinned roll to compare with.

use wartable_engine::{
    mesbg::{DieTarget, Modifier, Pool, PoolDice, Reroll, Successes},
    probability::{Chance, Distribution},
};
use wartable_forms::{
    Mode,
    action::{Action, Edit},
    field::{Field, FieldSpec, Form, Invalid, Values},
    fields, format,
    mode::Example,
    report::{
        Block, CHART_VIEW, Cell, CountSeries, Counts, Figure, Report, SectionId, Table, TableShape,
        Tone,
    },
};

use super::{fields::die_target, phrases};
use crate::routes;

pub static MODE: Mode = Mode::unsplit::<()>(
    routes::POOL,
    "Pool",
    form,
    |values, _, _, report| _ = solve(values, report),
    &[],
    EXAMPLES,
)
.keeping(&["pinned", PIN]);

const EXAMPLES: &[Example] = &[
    Example { label: "10 dice at 4+", query: "dice=10&target=4&need=5" },
    Example { label: "3 dice, re-rolled", query: "dice=3&target=3&reroll=failed&need=2" },
];

pub const DICE: Field<PoolDice> = Field::stepper("dice", "Dice").default("10");
pub const TARGET: Field<DieTarget> = die_target("target", "Succeed on");
pub const REROLL: Field<Reroll> = Field::segments("reroll", "Re-roll");
pub const MODIFIER: Field<Modifier> =
    Field::stepper("modifier", "Modifier to each die").optional("0");
pub const NEED: Field<Successes> = Field::stepper("need", "I need at least").optional("1");
pub const PINNED: Field<bool> = Field::switch("pinned", "Compare with the pinned roll");

/// The scope of the pinned roll's fields.
pub const PIN: &str = "pin";

/// The fields of a roll, which the pinned one has too.
pub fn roll_fields() -> [FieldSpec; 4] {
    fields![DICE, TARGET, REROLL, MODIFIER]
}

fn form() -> Form {
    Form::default()
        .with_all(fields![DICE, NEED, TARGET, REROLL, MODIFIER, PINNED])
        .with_scope(PIN, &roll_fields())
        .with(CHART_VIEW)
}

/// Keeps the present roll to compare with.
pub fn pin(values: &Values) -> Action {
    if Roll::read(values).is_err() {
        return Action::Refuse("Nothing was pinned. Correct the marked field first.".to_owned());
    }
    let mut edit = Edit::default().saying("Pinned. Change the roll to compare.").with(&PINNED, "1");
    for field in roll_fields() {
        edit.copy(field.key(), field.within(PIN).key());
    }
    edit.into()
}

/// A pool, with how many of its dice succeed.
struct Roll {
    pool: Pool,
    successes: Distribution,
}

impl Roll {
    fn read(values: &Values) -> Result<Self, Invalid> {
        let mut pool = Pool::new(values.get(&DICE)?, values.get(&TARGET)?);
        pool.modifier = values.get(&MODIFIER)?;
        pool.reroll = values.get(&REROLL)?;
        Ok(Self { pool, successes: pool.successes() })
    }

    fn describe(&self) -> String {
        let Pool { dice, target, modifier, reroll, .. } = self.pool;
        let roll = match self.pool.natural_target() {
            Some(face) => phrases::roll(&format!("{face}+"), 0, reroll),
            None => phrases::roll(&format!("{target}+"), modifier.get(), reroll),
        };
        format!("{} at {roll}", phrases::dice(dice.count()))
    }

    fn chance_of(&self, need: Successes) -> Chance {
        self.successes.at_least(need.count())
    }

    fn series<'a>(&'a self, name: &'a str, tone: Tone) -> CountSeries<'a> {
        CountSeries { name: Some(name), tone, distribution: &self.successes }
    }

    fn main_figures(&self, need: Option<Successes>) -> Vec<Figure> {
        let expected = Cell::mean(self.pool.expected()).named("expected");
        let needed = |need| {
            Cell::chance(self.chance_of(need)).named("need").labelled(format!("At least {need}"))
        };
        [expected.labelled("Expected successes")].into_iter().chain(need.map(needed)).collect()
    }

    fn other_figures(&self, need: Option<Successes>) -> Vec<Figure> {
        let Self { pool, successes } = self;
        let chance = |chance, name, label| Cell::chance(chance).named(name).labelled(label);
        let mut figures = vec![
            chance(pool.die_chance_without_reroll(), "single", "One die, first roll"),
            chance(pool.die_chance(), "single-reroll", "One die, after any re-roll"),
            chance(successes.at_least(1), "at-least-one", "At least one succeeds"),
            chance(successes.at_least(pool.dice.count()), "all", "All succeed"),
        ];
        if let Some(need) = need {
            let dice = pool.dice_for(need, 0.9).map_or(Cell::text("Never"), Cell::whole);
            let label = format!("Dice to be 90% sure of {need}");
            figures.push(dice.named("dice-for-need").labelled(label));
        }
        figures
    }
}

fn solve(values: &Values, report: &mut Report) -> Result<(), Invalid> {
    let roll = Roll::read(values)?;
    let need = values.get(&NEED).ok();
    let pinned =
        if values.get(&PINNED) == Ok(true) { Roll::read(&values.within(PIN)).ok() } else { None };
    report.lead_with(roll.main_figures(need), sentence(&roll, pinned.as_ref(), need));
    if need.is_some_and(|need| need.get() > roll.pool.dice.get()) {
        report.remarks.note(&NEED, "That is more than the dice rolled.");
    }

    let counts = match &pinned {
        Some(pinned) => {
            let series = vec![roll.series("This roll", Tone::A), pinned.series("Pinned", Tone::B)];
            Counts::new("Successes", series)
        }
        None => Counts::single("Successes", &roll.successes),
    };
    let most_dice = pinned.iter().fold(roll.pool.dice, |dice, pinned| dice.max(pinned.pool.dice));
    let need_count = need.map(Successes::count);
    let counts = Counts { last: most_dice.count(), need: need_count, is_named: true, ..counts };
    let mut chart = counts.chart(values);
    if let (Some(pinned), [ours, theirs]) = (&pinned, &mut chart.series[..]) {
        (ours.name, theirs.name) = (roll.describe(), pinned.describe());
    }
    let overview = match &pinned {
        Some(pinned) => comparison(&roll, pinned, need).into(),
        None => Block::Figures(roll.other_figures(need)),
    };
    report.add(SectionId::CHART, "How many succeed", [chart.into(), Block::control(&CHART_VIEW)]);
    report.add(SectionId::FIGURES, "At a glance", [overview]);
    report.add(SectionId::TABLE, "Every count", [counts.table().into()]);
    report.explain(working(roll.pool));
    Ok(())
}

fn sentence(roll: &Roll, pinned: Option<&Roll>, need: Option<Successes>) -> String {
    let words = |roll: &Roll| {
        let chance = need.map(|need| format::percent(roll.chance_of(need)));
        (roll.describe(), format::mean(roll.pool.expected()), chance)
    };
    let (dice, mean, chance) = words(roll);
    let main = match need.zip(chance) {
        Some((need, chance)) => {
            format!(
                "{dice}: {mean} successes on average, and a {chance} chance of at least {need}."
            )
        }
        None => format!("{dice}: {mean} successes on average."),
    };
    let pinned = pinned.map(|pinned| match words(pinned) {
        (dice, mean, Some(chance)) => format!("Pinned, {dice}: {mean} and {chance}."),
        (dice, mean, None) => format!("Pinned, {dice}: {mean}."),
    });
    format::paragraph([Some(main), pinned])
}

fn comparison(roll: &Roll, pinned: &Roll, need: Option<Successes>) -> Table {
    let caption = format!("{}, against the pinned {}", roll.describe(), pinned.describe());
    let mut table = Table::new(&caption, TableShape::Labelled, &["Result", "This roll", "Pinned"]);
    let column = |roll: &Roll| {
        // The headline carries these names already.
        let main = roll
            .main_figures(need)
            .into_iter()
            .map(|figure| Figure { cell: Cell { name: None, ..figure.cell }, ..figure });
        main.chain(roll.other_figures(need))
    };
    for (ours, theirs) in column(roll).zip(column(pinned)) {
        table.add_row(Cell::text(ours.label), [ours.cell, Cell { name: None, ..theirs.cell }]);
    }
    table
}

fn working(pool: Pool) -> [Block; 2] {
    let (dice, ways, mean) = (pool.dice, pool.die_ways(), format::mean(pool.expected()));
    [
        Block::Text(format!(
            "One die succeeds with the chance p = {ways}/36, counting its re-roll. Exactly k of the \
             dice succeed with the chance C({dice}, k) × pᵏ × (1 − p)^({dice} − k), and the average \
             is {dice} × {ways}/36 = {mean}."
        )),
        Block::list(&[
            "A die is re-rolled once at most. Re-rolling 1s looks at the natural face; re-rolling \
             failures judges after the modifier.",
            "A modified die stays within 1 to 6.",
            "Assumed: no face passes or fails by itself, so a natural 6 can fail and a natural 1 can pass.",
        ]),
    ]
}
