//! Pool: many dice against one target, and a pinned roll to compare with.

use std::sync::LazyLock;

use super::fields::{die_target, modifier, rerolling};
use crate::{
    engine::{
        Distribution,
        dice::{Pool, Reroll, Roll},
    },
    text::{
        Command, Edit, Mode,
        calculation::Solver,
        form::{Field, Form, Group, Invalid, Item, Look, Values},
        format,
        mode::Habits,
        report::{Block, Cell, Counts, Figure, Report, Shape, Table, Tone, VIEW},
    },
};

pub(super) static MODE: Mode = Mode {
    route: "dice",
    tab: "Pool",
    form: LazyLock::new(form),
    solver: Solver::Instant(solve),
    examples: &[
        ("10 dice at 4+", "dice=10&target=4&need=5"),
        ("3 dice at 3+, re-rolling failures", "dice=3&target=3&reroll=failed&need=2"),
    ],
    habits: Habits::USUAL,
};

static DICE: Field = Field::stepper("dice", "Dice", 1, 1000).default("10");
static TARGET: Field = die_target("target", "Succeed on");
static REROLL: Field = Field::segments::<Reroll>("reroll", "Re-roll");
static MODIFIER: Field = modifier("modifier", "Modifier to each die");
static NEED: Field = Field::stepper("need", "I need at least", 0, 1000).optional("1");
static PINNED: Field = Field::switch("pinned", "Compare with the pinned roll");

static ROLL: [&Field; 4] = [&DICE, &TARGET, &REROLL, &MODIFIER];
const PIN: &str = "pin";
const LIKELY: f64 = 0.9;

fn form() -> Form {
    let roll = vec![
        Group::of_fields(Look::Pairs, "", &[&DICE, &NEED]).into(),
        Item::from(&TARGET),
        Item::from(&REROLL),
        Item::from(&MODIFIER),
        Item::button("Pin this roll to compare", pin),
    ];
    let pinned = vec![
        Item::from(&PINNED),
        Group::fold("Edit it", vec![Group::of_fields(Look::Plain, PIN, &ROLL).into()]).into(),
    ];
    let pinned = Group::new(Look::Card, pinned).titled("Pinned roll").toned(Tone::B);
    Form::new(vec![
        Group::new(Look::Card, roll).into(),
        pinned.when(|values| values.switch(PINNED.key) == Ok(true)).into(),
        Item::Unplaced(VIEW),
    ])
}

fn pin(values: &Values) -> Command {
    let mut edit = Edit::saying("Pinned. Change the roll to compare.").with(PINNED.key, "1");
    for field in ROLL {
        edit.copy(values, field.key, &format!("{PIN}.{}", field.key));
    }
    Command::Edit(edit)
}

fn read(values: &Values) -> Result<Pool, Invalid> {
    Ok(Pool {
        dice: values.whole(DICE.key)?,
        roll: Roll {
            target: values.chosen_number(TARGET.key)?,
            modifier: values.signed(MODIFIER.key)?,
            bonus: 0,
            reroll: values.choice(REROLL.key)?,
        },
    })
}

fn solve(values: &Values, report: &mut Report) -> Result<(), Invalid> {
    let pool = read(values)?;
    let successes = pool.successes();
    let need = values.whole(NEED.key).ok();
    let pinned = match values.switch(PINNED.key) {
        Ok(true) => read(&values.within(PIN)).ok(),
        _ => None,
    };
    let pinned = pinned.map(|pinned| (pinned, pinned.successes()));
    lead(report, pool, &successes, need, pinned.as_ref());
    if need.is_some_and(|need| need > pool.dice) {
        report.note(&NEED, "That is more than the dice rolled.");
    }

    let series = match &pinned {
        Some((_, other)) => vec![("This roll", Tone::A, &successes), ("Pinned", Tone::B, other)],
        None => vec![("", Tone::Plain, &successes)],
    };
    let counts = Counts {
        last: pool.dice.max(pinned.as_ref().map_or(0, |(pinned, _)| pinned.dice)),
        need,
        named: true,
        ..Counts::new("Successes", &series)
    };
    let mut chart = counts.chart(values.choice(VIEW.key).unwrap_or_default());
    if let (Some((other, _)), [ours, theirs]) = (&pinned, &mut chart.series[..]) {
        (ours.name, theirs.name) = (describe(pool), describe(*other));
    }
    report.add("chart", "Successes", vec![chart.into(), Block::Field(&VIEW)]);
    let overview = match &pinned {
        Some((other, theirs)) => compare([(pool, &successes), (*other, theirs)], need),
        None => Block::Figures(figures(pool, &successes, need)),
    };
    report.add("figures", "At a glance", vec![overview]);
    report.add("table", "Every count", vec![counts.table().into()]);
    report.explain(working(pool));
    Ok(())
}

fn describe(pool: Pool) -> String {
    let modifier = match pool.roll.modifier {
        0 => String::new(),
        modifier => format!(" with {}", format::signed(modifier)),
    };
    let dice = format::quantity(pool.dice, "die", "dice");
    format!("{dice} at {}+{modifier}{}", pool.roll.target, rerolling(pool.roll.reroll))
}

fn lead(
    report: &mut Report,
    pool: Pool,
    successes: &Distribution,
    need: Option<usize>,
    pinned: Option<&(Pool, Distribution)>,
) {
    let expected = Cell::mean(pool.expected()).named("expected");
    let mut sentence = format!("{}: {} successes on average", describe(pool), expected.text);
    let mut figures = vec![expected.labelled("Expected successes")];
    if let Some(need) = need {
        let chance = Cell::chance(successes.at_least(need)).named("need");
        sentence = format!("{sentence}, and a {} chance of at least {need}", chance.text);
        figures.push(chance.labelled(&format!("At least {need}")));
    }
    if let Some((pinned, theirs)) = pinned {
        sentence = format!(
            "{sentence}. Pinned, {}: {}",
            describe(*pinned),
            format::mean(pinned.expected())
        );
        if let Some(need) = need {
            sentence = format!("{sentence} and {}", format::percent(theirs.at_least(need)));
        }
    }
    report.lead_with(figures, sentence + ".");
}

fn figures(pool: Pool, successes: &Distribution, need: Option<usize>) -> Vec<Figure> {
    let chance = |chance, name, label| Cell::chance(chance).named(name).labelled(label);
    let mut figures = vec![
        chance(pool.roll.without_reroll().chance(), "single", "One die, no re-roll"),
        chance(pool.roll.chance(), "single-reroll", "One die, as rolled"),
        chance(successes.at_least(1), "at-least-one", "At least one succeeds"),
        chance(successes.at_least(pool.dice), "all", "All succeed"),
    ];
    if let Some(need) = need {
        let dice = pool.dice_for(need, LIKELY).map_or(Cell::text("Never"), Cell::whole);
        figures.push(
            dice.named("dice-for-need").labelled(&format!("Dice for a 90% chance of {need}")),
        );
    }
    figures
}

fn compare(rolls: [(Pool, &Distribution); 2], need: Option<usize>) -> Block {
    let [ours, theirs] = rolls.map(|(pool, successes)| {
        let mut column = vec![Cell::mean(pool.expected()).labelled("Expected successes")];
        let needed =
            |need| Cell::chance(successes.at_least(need)).labelled(&format!("At least {need}"));
        column.extend(need.map(needed));
        column.append(&mut figures(pool, successes, need));
        column
    });
    let caption = format!("{}, against the pinned {}", describe(rolls[0].0), describe(rolls[1].0));
    let mut table = Table::new(&caption, Shape::Labelled, &["Result", "This roll", "Pinned"]);
    for (ours, theirs) in ours.into_iter().zip(theirs) {
        let (label, pinned) = (Cell::text(&ours.label), theirs.cell.named(""));
        table.rows.push(vec![label, ours.cell, pinned]);
    }
    table.into()
}

fn working(pool: Pool) -> Vec<Block> {
    let (dice, chance) = (pool.dice, pool.roll.chance().value());
    let ways = (chance * 36.0).round() as usize;
    vec![
        Block::Text(format!(
            "One die succeeds with the chance p = {ways}/36, counting its re-roll. Exactly k of the \
             dice succeed with the chance C({dice}, k) × pᵏ × (1 − p)^({dice} − k), and the average \
             is {dice} × {ways}/36 = {}.",
            format::mean(pool.expected())
        )),
        Block::list(&[
            "A die is re-rolled once at most. Re-rolling 1s looks at the natural face; re-rolling \
             failures judges after the modifier.",
            "A modified die stays within 1 to 6.",
            "Assumed: no face passes or fails by itself, so a natural 6 can fail and a natural 1 can pass.",
        ]),
    ]
}
