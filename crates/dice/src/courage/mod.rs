//! Courage: the chance to pass, and how many of a broken army flee.

pub mod edits;
pub mod fields;
mod read;
pub mod whole_army;

use wartable_engine::{
    mesbg::{BrokenArmy, CouragePoints, CourageTest},
    probability::Distribution,
};
use wartable_forms::report::Counts;

use self::fields::{POINTS, Tester};
use crate::{fields::IN_A_GAME, prelude::*};

pub use self::read::{Input, Test, needs_reason};

pub static MODE: Mode = Mode::new(routes::COURAGE, "Courage", fields::form, EXAMPLES, HOOKS);
pub static CALCULATOR: AnyCalculator = AnyCalculator::of::<CourageCalculator>(&MODE);

const HOOKS: Hooks = Hooks { after_edit: edits::follow_edition, ..IN_A_GAME };

const EXAMPLES: &[Example] = &[
    Example { label: "Twelve warriors", query: "target=7&models=12" },
    Example { label: "A hero with Will", query: "target=6&modifier=-1&points=2" },
    Example {
        label: "A broken army",
        query: "target=8&models=7&stand-fast=1&start=36&engaged=4&g2.models=4&g2.target=7&h1.tests=1&h1.target=6",
    },
];

pub struct Outcome {
    /// The chance to pass each of the input's tests, without Stand Fast.
    pub passes: Vec<Chance>,
    /// For each test, the names of the rules that change its chance.
    pub telling_rules: Vec<Vec<String>>,
    pub tally: Tally,
}

pub enum Tally {
    /// How many of one group pass.
    Passing(Distribution),
    Fleeing {
        models: Distribution,
        /// `None` unless the models at the start are given.
        falls_to_a_quarter: Option<Chance>,
    },
}

pub struct CourageCalculator;

impl Calculator for CourageCalculator {
    type Library = ();
    type Input<'a> = Input<'a>;
    type Outcome<'w> = Outcome;

    fn read<'a>(values: &Values<'a>, (): &(), remarks: &mut Remarks) -> Result<Input<'a>, Invalid> {
        read::input(values, remarks)
    }

    fn solve(Input { tests, army, starting, reason, .. }: &Input, _: &Work) -> Outcome {
        let tally = match (&tests[..], starting) {
            ([only], None) => Tally::Passing(only.roll.passing(only.models)),
            _ => Tally::Fleeing {
                models: army.fleeing(),
                falls_to_a_quarter: starting.map(|starting| army.falls_to_a_quarter(starting)),
            },
        };
        let telling = |Test { identity, roll, .. }: &Test| {
            identity
                .telling_rules(&|it| vec![roll.with_effects(&it.effects, *reason).chance().value()])
        };
        Outcome {
            passes: tests.iter().map(|test| test.roll.chance()).collect(),
            telling_rules: tests.iter().map(telling).collect(),
            tally,
        }
    }

    fn present(input: &Input, outcome: &Outcome, report: &mut Report) {
        let models = input.tests.iter().zip(&outcome.telling_rules);
        let rules =
            models.flat_map(|(test, telling)| test.identity.notes(&test.tester.label(), telling));
        report.call_out(not_yet_broken(input).into_iter().chain(rules));
        match &outcome.tally {
            Tally::Passing(passing) => one_group(input, outcome.passes[0], passing, report),
            Tally::Fleeing { models, falls_to_a_quarter } => {
                army(input, models, *falls_to_a_quarter, report);
                report.add(SectionId::TABLE, "Who needs what", [each_test(input, outcome).into()]);
            }
        }
        let test = input.tests[0].roll;
        if input.tests.len() == 1 && !test.is_fearless() {
            report.add(sections::POINTS, "What each point adds", [points_table(test).into()]);
        }
        let (needed, ways) = (test.needed(), test.passing_ways());
        let formula = format!(
            "After the modifier and points, the first group’s two dice must show {needed} or more, \
             which {ways} of their 36 rolls do{}. Each model tests on its own.",
            if test.has_reroll() { ", before a re-roll" } else { "" }
        );
        report.explain([Block::Text(formula), Block::list(ASSUMPTIONS)]);
    }

    fn inputs(values: &Values) -> Vec<String> {
        fields::inputs(values)
    }
}

fn not_yet_broken(Input { army, starting, .. }: &Input) -> Option<String> {
    let starting = (*starting)?;
    let (lost, needed) = (starting - army.models(), army.break_point.losses(starting));
    (lost < needed).then(|| {
        format!("With {lost} of {starting} lost, this army is not broken yet: that takes {needed}. The tests are counted all the same.")
    })
}

fn one_group(input: &Input, passes: Chance, passing: &Distribution, report: &mut Report) {
    let Test { identity, models, roll, .. } = &input.tests[0];
    let (who, chance) = (identity.name.as_deref().unwrap_or("a model"), format::percent(passes));
    let needed = match (roll.needed(), roll.points.count()) {
        (needed, 0) => format!("{needed} on two dice"),
        (needed, points) => {
            format!("{needed} on two dice if it spends up to {points} Will and Might")
        }
    };
    let needed = match (roll.is_fearless(), roll.has_reroll()) {
        (true, _) => "no roll".to_owned(),
        (false, true) => format!("{needed}, with a re-roll"),
        (false, false) => needed,
    };
    let sentence = match models.count() {
        1 => format!("Needing {needed}, {who} passes {chance} of the time."),
        _ => format!(
            "Needing {needed}, {who} passes {chance} of the time, and {mean} of {models} pass on average.",
            mean = format::mean(passing.mean())
        ),
    };
    let pass = Cell::chance(passes).named("pass").labelled("Chance to pass");
    let all = Cell::chance(passing.at_least(models.count())).named("all-pass");
    if models.count() == 1 {
        let cell = pass.cell.also(("all-pass".to_owned(), all.height()));
        return report.lead_with(
            [Figure { cell, ..pass }, Cell::text(needs(*roll)).labelled("Needs")],
            sentence,
        );
    }
    report.lead_with([pass, all.labelled(format!("All {models} pass"))], sentence);

    let counts = Counts { last: models.count(), ..Counts::single("Models passing", passing) };
    report.add(SectionId::COUNTS, "How many pass", counts.folded_blocks(&input.values));
}

fn army(input: &Input, fleeing: &Distribution, falls: Option<Chance>, report: &mut Report) {
    let (testing, mean) = (input.army.testing(), format::mean(fleeing.mean()));
    let mut figures = vec![
        Cell::mean(fleeing.mean()).named("flee-mean").labelled("Flee on average"),
        Cell::chance(fleeing.exactly(0)).named("all-pass").labelled("None flee"),
    ];
    figures
        .extend(falls.map(|it| Cell::chance(it).named("quarter").labelled("Falls to a quarter")));
    let flight = format!("Of {testing} testing, {mean} flee on average.");
    let fall = input.starting.zip(falls).map(|(starting, falls)| {
        let (falls, quarter) = (format::percent(falls), BrokenArmy::quarter_of(starting));
        format!("There is a {falls} chance that the army falls to a quarter, with {quarter} or fewer left of {starting}.")
    });
    report.lead_with(figures, format::paragraph([Some(flight), fall]));
    let led = input.army.warbands.iter().filter(|it| it.hero.is_some()).flat_map(|it| &it.warriors);
    let near: usize = led.map(|(models, _)| models.count()).sum();
    if near > 0 {
        report.recommend(format!("With Stand Fast for {near} within 6″ of a hero"));
    }

    let need =
        input.starting.map(|it| input.army.models().saturating_sub(BrokenArmy::quarter_of(it)));
    let counts = Counts { last: testing, need, ..Counts::single("Models fleeing", fleeing) };
    report.add(SectionId::COUNTS, "How many flee", counts.folded_blocks(&input.values));
}

fn needs(roll: CourageTest) -> String {
    if roll.is_fearless() { "No roll".to_owned() } else { format!("{}+", roll.needed()) }
}

fn each_test(input: &Input, outcome: &Outcome) -> Table {
    let headers = ["Who", "Needs", "Passes"];
    let mut table = Table::new("Each test, without Stand Fast", TableShape::Labelled, &headers);
    for (Test { tester, identity, roll, .. }, &passes) in input.tests.iter().zip(&outcome.passes) {
        let name = (*tester == Tester::Group(0)).then(|| "pass".to_owned());
        table.add_row(
            Cell::text(identity.name.clone().unwrap_or_else(|| tester.label())),
            [Cell::text(needs(*roll)), Cell { name, ..Cell::chance(passes) }],
        );
    }
    table
}

fn points_table(mut test: CourageTest) -> Table {
    let caption = "The chance to pass, and its gain in percentage points";
    let mut table = Table::new(caption, TableShape::Even, &["Will and Might", "Passes", "Adds"]);
    let (entered, mut with_one_fewer) = (test.points, None);
    for points in CouragePoints::all() {
        test.points = points;
        let chance = test.chance();
        let gain = with_one_fewer.replace(chance.value()).map(|fewer| chance.value() - fewer);
        let label = format::quantity(points.count(), "point", "points");
        let choose =
            Edit::new(format!("Set Will and Might to {points}")).with(&POINTS, points.to_string());
        table.add_row(
            Cell::button(label, choose).marked_if(points == entered),
            [Cell::chance(chance), gain.map_or(Cell::missing(), |gain| Cell::change(gain, gain))],
        );
        if chance.is_certain() && points >= entered {
            break;
        }
    }
    table
}

const ASSUMPTIONS: &[&str] = &[
    "2024: the dice must reach the Courage target. Intelligence works alike, but Will does not add to it.",
    "2018: the dice plus Courage must reach 10. A picked profile is from 2024, and gets the Courage that needs the same roll.",
    "Assumed: a point of Will or Might is spent whenever that passes the test, and no roll passes or fails by itself.",
    "An army is broken once it has lost more than half of its models. Then each model that is not in a fight \
     tests, and flees if it fails. The modifier and a war horn count for them all.",
    "Stand Fast: a hero who passes makes the warriors within 6″ pass. If the hero flees, they test for \
     themselves. Assumed: heroes test first, and each group is near one hero at most.",
];
