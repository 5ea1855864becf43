//! Magic: the chance to cast, and to get past the resist roll.

use std::sync::LazyLock;

use super::fields::die_target;
use crate::{
    engine::dice::Spell,
    text::{
        Edit, Mode,
        calculation::Solver,
        form::{Field, Form, Group, Invalid, Item, Look, Values},
        format,
        mode::Habits,
        report::{Axis, Block, Cell, Chart, Plot, Report, Shape, Table, Tone},
    },
};

pub(super) static MODE: Mode = Mode {
    route: "dice/magic",
    tab: "Magic",
    form: LazyLock::new(form),
    solver: Solver::Instant(solve),
    examples: &[
        ("2 Will against 1 die", "casting=4&will=2&resist=1"),
        ("A hard spell, with Might", "casting=5&will=3&might=1&resist=2&resist-might=1"),
    ],
    habits: Habits::USUAL,
};

const MOST_DICE: usize = 6;

static CASTING: Field = die_target("casting", "Casting value");
static WILL: Field = Field::stepper("will", "Will spent", 1, MOST_DICE as i64).default("1");
static MIGHT: Field = Field::stepper("might", "Might on offer", 0, 6).optional("0");
static RESIST: Field = Field::stepper("resist", "Resist dice", 0, MOST_DICE as i64)
    .optional("0")
    .hint("Resistant to Magic adds one");
static RESIST_MIGHT: Field = Field::stepper("resist-might", "Might to resist", 0, 6).optional("0");

fn form() -> Form {
    let caster =
        vec![Item::from(&CASTING), Group::of_fields(Look::Pairs, "", &[&WILL, &MIGHT]).into()];
    let target = vec![Group::of_fields(Look::Pairs, "", &[&RESIST, &RESIST_MIGHT]).into()];
    Form::new(vec![
        Group::new(Look::Card, caster).titled("Caster").into(),
        Group::new(Look::Card, target).titled("Target").into(),
    ])
}

fn solve(values: &Values, report: &mut Report) -> Result<(), Invalid> {
    let spell = Spell {
        casting: values.chosen_number(CASTING.key)?,
        will: values.whole(WILL.key)?,
        might: values.whole(MIGHT.key)?,
        resist: values.whole(RESIST.key)?,
        resist_might: values.whole(RESIST_MIGHT.key)?,
    };
    let (cast, effect) =
        (Cell::chance(spell.cast()).named("cast"), Cell::chance(spell.effect()).named("effect"));
    let sentence = format!(
        "A {}+ power with {} Will is cast {} of the time, and takes effect {} of the time against {}.",
        spell.casting,
        spell.will,
        cast.text,
        effect.text,
        format::quantity(spell.resist, "resist die", "resist dice"),
    );
    let formula = format!(
        "The highest of {} must reach {}: 1 − ({}/6)^{} = {}. The target resists if its highest die \
         matches or beats the caster's.",
        format::quantity(spell.will, "die", "dice"),
        spell.casting,
        spell.casting.saturating_sub(spell.might + 1),
        spell.will,
        cast.text,
    );
    report.lead_with(vec![effect.labelled("Takes effect"), cast.labelled("Is cast")], sentence);
    report.add("grid", "What one more die buys", vec![chart(spell).into(), grid(spell).into()]);
    report.explain(vec![
        Block::Text(formula),
        Block::list(&[
            "The caster's Might goes in before the resist roll, and raises the highest die up to 6.",
            "Assumed: each side spends the Might that it offers wherever that helps.",
        ]),
    ]);
    Ok(())
}

fn chart(spell: Spell) -> Chart {
    let title = format!(
        "Chance to take effect against {}",
        format::quantity(spell.resist, "resist die", "resist dice")
    );
    let mut chart = Chart::new(&title, "Will spent", Plot::Bars, Axis::Chance);
    chart.slots = (1..=MOST_DICE).map(|will| will.to_string()).collect();
    let bar = |will| {
        let tone = if will == spell.will { Tone::Plain } else { Tone::Muted };
        Cell::chance(Spell { will, ..spell }.effect()).toned(tone)
    };
    chart.add("Takes effect", Tone::Plain, (1..=MOST_DICE).map(bar).collect());
    chart
}

fn grid(spell: Spell) -> Table {
    let mut table =
        Table::new("Chance to take effect: resist dice down, Will across", Shape::Grid, &["Dice"]);
    table.headers.extend((1..=MOST_DICE).map(|will| format!("{will} Will")));
    for resist in 0..=MOST_DICE {
        let mut row = vec![Cell::whole(resist).marked_if(resist == spell.resist)];
        for will in 1..=MOST_DICE {
            let other = Spell { will, resist, ..spell };
            let choose = Edit::default()
                .with(WILL.key, &will.to_string())
                .with(RESIST.key, &resist.to_string());
            let cell = Cell::chance(other.effect()).filled(other.effect().value());
            row.push(cell.marked_if(other == spell).pressed(choose.into()));
        }
        table.rows.push(row);
    }
    table
}
