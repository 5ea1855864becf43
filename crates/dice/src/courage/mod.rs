//! Courage: the chance to pass, and how many of a broken army flee.

pub mod fields;

use wartable_engine::mesbg::{BrokenArmy, CouragePoints, CourageTest};
use wartable_forms::{
    Mode,
    action::Edit,
    field::{Invalid, Values},
    format,
    mode::Example,
    report::{Block, Cell, Counts, Report, SectionId, Table, TableShape},
};

use self::fields::{MODELS, POINTS, STARTING};
use super::{
    fields::SHARED_KEYS,
    picker::fields::{name_in, uncounted_note},
};
use crate::{routes, sections};

pub static MODE: Mode = Mode::unsplit::<()>(
    routes::COURAGE,
    "Courage",
    fields::form,
    |values, _, _, report| _ = solve(values, report),
    &[],
    EXAMPLES,
)
.sharing(SHARED_KEYS)
.described_by(fields::inputs)
.after_edit(fields::follow_edition);

const EXAMPLES: &[Example] = &[
    Example { label: "Twelve warriors", query: "target=7&models=12" },
    Example { label: "A hero with Will", query: "target=6&modifier=-1&points=2" },
    Example {
        label: "A broken army",
        query: "target=8&models=7&stand-fast=1&start=36&engaged=4&g2.models=4&g2.target=7&h1.tests=1&h1.target=6",
    },
];

fn solve(values: &Values, report: &mut Report) -> Result<(), Invalid> {
    fields::offer_heroes(values, report);
    let (test, army) = (fields::test(values, "")?, fields::army(values, report)?);
    let (testers, starting) = (fields::testers(values), values.get(&STARTING)?.count());
    if let Some(message) = wrong_start(&army, starting) {
        return Err(report.remarks.refuse(&STARTING, &message));
    }
    let mut uncounted: Vec<String> = testers
        .iter()
        .filter_map(|(scope, unnamed)| uncounted_note(&values.within(scope), unnamed))
        .collect();
    uncounted.dedup();
    report.call_out(uncounted);

    if testers.len() == 1 && starting == 0 {
        show_one_test(values, report, test)?;
    } else {
        show_army(values, report, &army, starting)?;
    }
    if testers.len() == 1 {
        report.add(sections::POINTS, "What each point adds", [points_table(test).into()]);
    }
    report.explain([
        Block::Text(format!(
            "After the modifier and points, the first group’s two dice must show {} or more, which {} of \
             their 36 rolls do. Each model tests on its own.",
            test.needed(),
            test.passing_ways()
        )),
        Block::list(&[
            "2024: the dice must reach the Courage target. Intelligence works alike, but Will does not add to it.",
            "2018: the dice plus Courage must reach 10. A picked profile is from 2024, and gets the Courage that needs the same roll.",
            "Assumed: a point of Will or Might is spent whenever that passes the test, and no roll passes or fails by itself.",
            "An army is broken once it has lost more than half of its models. Then each model that is not in a fight \
             tests, and flees if it fails. The modifier and a war horn count for them all.",
            "Stand Fast: a hero who passes makes the warriors within 6″ pass. If the hero flees, they test for \
             themselves. Assumed: heroes test first, and each group is near one hero at most.",
        ]),
    ]);
    Ok(())
}

/// Why a broken army cannot have started with so many models. 0 stands for a number not given.
fn wrong_start(army: &BrokenArmy, starting: usize) -> Option<String> {
    let (left, needed) = (army.models(), BrokenArmy::losses_to_break(starting));
    match starting.checked_sub(left) {
        _ if starting == 0 => None,
        None => Some(format!("Enter at least {left}: that many models are still on the table.")),
        Some(lost) => (lost < needed).then(|| {
            format!("With {lost} of {starting} lost, this army is not broken yet: that takes {needed}. Correct the numbers of models, or enter 0 for tests that have another cause.")
        }),
    }
}

fn show_one_test(values: &Values, report: &mut Report, test: CourageTest) -> Result<(), Invalid> {
    let models = values.get(&MODELS)?;
    let passing = test.passing(models);
    let (needed, chance) = (test.needed(), format::percent(test.chance()));
    let who = name_in(values).unwrap_or_else(|| "a model".to_owned());
    let needed = match test.points.count() {
        0 => format!("{needed} on two dice"),
        points => format!("{needed} on two dice if it spends up to {points} Will and Might"),
    };
    let sentence = match models.count() {
        1 => format!("Needing {needed}, {who} passes {chance} of the time."),
        _ => format!(
            "Needing {needed}, {who} passes {chance} of the time, and {} of {models} \
             pass on average.",
            format::mean(passing.mean())
        ),
    };
    let pass = Cell::chance(test.chance()).named("pass").labelled("Chance to pass");
    let all = Cell::chance(passing.at_least(models.count())).named("all-pass");
    report.lead_with([pass, all.labelled(format!("All {models} pass"))], sentence);

    let counts = Counts { last: models.count(), ..Counts::single("Models passing", &passing) };
    report.add(SectionId::COUNTS, "How many pass", counts.blocks(values));
    Ok(())
}

fn show_army(
    values: &Values,
    report: &mut Report,
    army: &BrokenArmy,
    starting: usize,
) -> Result<(), Invalid> {
    let (fleeing, testing, quarter) =
        (army.fleeing(), army.testing(), BrokenArmy::quarter_of(starting));
    let mean = Cell::mean(fleeing.mean()).named("flee-mean");
    let mut sentence = format!("Of {testing} testing, {} flee on average.", mean.text);
    let mut figures = vec![
        mean.labelled("Flee on average"),
        Cell::chance(fleeing.exactly(0)).named("all-pass").labelled("None flee"),
    ];
    if starting > 0 {
        let falls = Cell::chance(army.falls_to_a_quarter(starting)).named("quarter");
        sentence = format!(
            "{sentence} There is a {} chance that the army falls to a quarter, with {quarter} or fewer left of {starting}.",
            falls.text
        );
        figures.push(falls.labelled("Falls to a quarter"));
    }
    report.lead_with(figures, sentence);

    let need = (starting > 0).then(|| army.models().saturating_sub(quarter));
    let counts = Counts { last: testing, need, ..Counts::single("Models fleeing", &fleeing) };
    report.add(SectionId::COUNTS, "How many flee", counts.blocks(values));

    let mut table = Table::new(
        "Each test, without Stand Fast",
        TableShape::Labelled,
        &["Who", "Needs", "Passes"],
    );
    for (scope, unnamed) in fields::testers(values) {
        let test = fields::test(values, &scope)?;
        let passes = Cell {
            name: scope.is_empty().then(|| "pass".to_owned()),
            ..Cell::chance(test.chance())
        };
        table.add_row(
            Cell::text(name_in(&values.within(&scope)).unwrap_or(unnamed)),
            [Cell::text(format!("{}+", test.needed())), passes],
        );
    }
    report.add(SectionId::TABLE, "Who needs what", [table.into()]);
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
