//! Courage: the chance to pass, and how many of a force will.

use std::sync::LazyLock;

use super::fields::{EDITION, stat};
use crate::{
    engine::{
        Distribution,
        dice::{CourageTest, Edition, Nerve},
    },
    text::{
        Edit, Mode,
        calculation::Solver,
        form::{Field, Form, Group, Invalid, Item, Look, Values},
        format,
        mode::Habits,
        report::{Block, Cell, Counts, Report, Shape, Table, Tone, VIEW},
    },
};

pub(super) static MODE: Mode = Mode {
    route: "dice/courage",
    tab: "Courage",
    form: LazyLock::new(form),
    solver: Solver::Instant(solve),
    examples: &[
        ("A broken warband", "target=7&models=12"),
        ("A hero with Will", "target=6&modifier=-1&points=2"),
    ],
    habits: Habits::USUAL,
};

const MOST_POINTS: usize = 12;

static TARGET: Field = Field::stepper("target", "Courage target", 2, 12).default("7");
static COURAGE: Field = stat("courage", "Courage").default("3");
static MODELS: Field = Field::stepper("models", "Models testing", 1, 100).default("1");
static MODIFIER: Field = Field::stepper("modifier", "Modifier", -6, 6)
    .optional("0")
    .hint("War horn +1, Harbinger of Evil −1");
static POINTS: Field = Field::stepper("points", "Will and Might", 0, MOST_POINTS as i64)
    .optional("0")
    .hint("Points that each model can spend");

fn form() -> Form {
    let only_in = |edition: Edition, field: &Field| {
        let group = Group::new(Look::Plain, vec![field.into()]);
        Item::from(group.when(move |values| values.choice(EDITION.key) == Ok(edition)))
    };
    let fields = vec![
        only_in(Edition::E2024, &TARGET),
        only_in(Edition::E2018, &COURAGE),
        Item::from(&MODELS),
        Item::from(&MODIFIER),
        Item::from(&POINTS),
    ];
    Form::new(vec![
        Group::new(Look::Card, vec![Group::new(Look::Pairs, fields).into()]).into(),
        Item::from(&EDITION),
        Item::Unplaced(VIEW),
    ])
}

fn solve(values: &Values, report: &mut Report) -> Result<(), Invalid> {
    let test = CourageTest {
        nerve: match values.choice(EDITION.key)? {
            Edition::E2024 => Nerve::Target(values.whole(TARGET.key)?),
            Edition::E2018 => Nerve::Courage(values.whole(COURAGE.key)?),
        },
        modifier: values.signed(MODIFIER.key)?,
        points: values.whole(POINTS.key)?,
    };
    let models = values.whole(MODELS.key)?;
    let passing = Distribution::binomial(models, test.chance());
    let pass = Cell::chance(test.chance()).named("pass");
    let mean = format::mean(passing.mean());
    let mut sentence = format!(
        "Needing {} on two dice, a model passes {} of the time",
        test.needed().max(2),
        pass.text
    );
    if models > 1 {
        sentence = format!("{sentence}, and {mean} of {models} pass on average");
    }
    let all = Cell::chance(passing.at_least(models)).named("all-pass");
    report.lead_with(
        vec![pass.labelled("Chance to pass"), all.labelled(&format!("All {models} pass"))],
        sentence + ".",
    );

    let series = [("", Tone::Plain, &passing)];
    let counts = Counts { last: models, ..Counts::new("Models passing", &series) };
    report.add(
        "counts",
        "How many pass",
        counts.blocks(values.choice(VIEW.key).unwrap_or_default()),
    );
    report.add("points", "What each point adds", vec![points_table(test).into()]);
    report.explain(vec![
        Block::Text(format!(
            "After the modifier and points, the two dice must show {} or more, which {} of their 36 \
             rolls do. Each model tests on its own.",
            test.needed().max(2),
            test.passing_ways()
        )),
        Block::list(&[
            "2024: the dice must reach the Courage target. Intelligence works alike, but Will does not add to it.",
            "2018: the dice plus Courage must reach 10.",
            "Assumed: a point of Will or Might is spent whenever that passes the test, and no roll passes or fails by itself.",
        ]),
    ]);
    Ok(())
}

fn points_table(test: CourageTest) -> Table {
    let headers = ["Will and Might", "Passes", "Adds"];
    let mut table =
        Table::new("The chance to pass, and its gain in percentage points", Shape::Even, &headers);
    let with = |points| CourageTest { points, ..test }.chance();
    for points in 0..=MOST_POINTS {
        let label = format::quantity(points, "point", "points");
        let choose = Edit::default().with(POINTS.key, &points.to_string());
        let gain = points.checked_sub(1).map(|fewer| with(points).value() - with(fewer).value());
        table.rows.push(vec![
            Cell::button(&label, choose.into()).marked_if(points == test.points),
            Cell::chance(with(points)),
            gain.map_or(Cell::missing(), |gain| Cell::change(gain, gain)),
        ]);
        if with(points).is_certain() && points >= test.points {
            break;
        }
    }
    table
}
