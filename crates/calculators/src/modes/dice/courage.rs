//! Courage: the chance to pass, and how many of a force will.

use wartable_engine::mesbg::{
    Courage, CourageModifier, CouragePoints, CourageTarget, CourageTest, Edition, Stat, Testers,
};

use super::fields::{EDITION, SHARED_KEYS, edition_line};
use crate::{
    action::Edit,
    field::{Field, FieldSpec, Form, Invalid, Values},
    fields, format,
    mode::{Example, Mode, Solver},
    modes::inputs,
    report::{Block, CHART_VIEW, Cell, Counts, Report, SectionId, Table, TableShape},
};

pub(crate) static MODE: Mode =
    Mode::new(form, Solver::Quick(solve), EXAMPLES).sharing(SHARED_KEYS).described_by(inputs);

const EXAMPLES: &[Example] = &[
    Example { label: "A broken warband", query: "target=7&models=12" },
    Example { label: "A hero with Will", query: "target=6&modifier=-1&points=2" },
];

pub const TARGET: Field<CourageTarget> = Field::stepper("target", "Courage target").default("7");
pub const COURAGE: Field<Stat> = Field::stepper("courage", "Courage").default("3");
pub const MODELS: Field<Testers> = Field::stepper("models", "Models testing").default("1");
pub const MODIFIER: Field<CourageModifier> =
    Field::stepper("modifier", "Modifier").optional("0").hint("War horn +1, Harbinger of Evil −1");
pub const POINTS: Field<CouragePoints> = Field::stepper("points", "Will and Might")
    .optional("0")
    .hint("Points that each model can spend");

fn form() -> Form {
    Form::default()
        .with_all(fields![TARGET, COURAGE, MODELS, MODIFIER, POINTS, EDITION, CHART_VIEW])
}

fn inputs(values: &Values) -> Vec<String> {
    let courage: FieldSpec =
        if values.get(&EDITION) == Ok(Edition::E2018) { COURAGE.into() } else { TARGET.into() };
    let test = inputs::line("Test", values, &fields![courage, MODELS, MODIFIER, POINTS]);
    test.into_iter().chain([edition_line(values)]).collect()
}

fn read(values: &Values) -> Result<CourageTest, Invalid> {
    let mut test = CourageTest::new(match values.get(&EDITION)? {
        Edition::E2018 => Courage::Bonus(values.get(&COURAGE)?),
        _ => Courage::Target(values.get(&TARGET)?),
    });
    test.modifier = values.get(&MODIFIER)?;
    test.points = values.get(&POINTS)?;
    Ok(test)
}

fn solve(values: &Values, report: &mut Report) -> Result<(), Invalid> {
    let (test, models) = (read(values)?, values.get(&MODELS)?);
    let passing = test.passing(models);
    let (needed, chance) = (test.needed(), format::percent(test.chance()));
    let sentence = match models.count() {
        1 => format!("Needing {needed} on two dice, a model passes {chance} of the time."),
        _ => format!(
            "Needing {needed} on two dice, a model passes {chance} of the time, and {} of {models} \
             pass on average.",
            format::mean(passing.mean())
        ),
    };
    let pass = Cell::chance(test.chance()).named("pass").labelled("Chance to pass");
    let all = Cell::chance(passing.at_least(models.count())).named("all-pass");
    report.lead_with([pass, all.labelled(format!("All {models} pass"))], sentence);

    let counts = Counts { last: models.count(), ..Counts::single("Models passing", &passing) };
    report.add(SectionId::Counts, "How many pass", counts.blocks(values));
    report.add(SectionId::Points, "What each point adds", [points_table(test).into()]);
    report.explain([
        Block::Text(format!(
            "After the modifier and points, the two dice must show {needed} or more, which {} of \
             their 36 rolls do. Each model tests on its own.",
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

fn points_table(entered: CourageTest) -> Table {
    let caption = "The chance to pass, and its gain in percentage points";
    let mut table = Table::new(caption, TableShape::Even, &["Will and Might", "Passes", "Adds"]);
    let (mut test, mut with_one_fewer) = (entered, None);
    for points in CouragePoints::all() {
        test.points = points;
        let chance = test.chance();
        let gain = with_one_fewer.replace(chance.value()).map(|fewer| chance.value() - fewer);
        let label = format::quantity(points.count(), "point", "points");
        let choose = Edit::default().with(&POINTS, points.to_string());
        table.add_row(
            Cell::button(label, choose).marked_if(points == entered.points),
            [Cell::chance(chance), gain.map_or(Cell::missing(), |gain| Cell::change(gain, gain))],
        );
        if chance.is_certain() && points >= entered.points {
            break;
        }
    }
    table
}
