//! Magic: the chance to cast, and to get past the resist roll.

use wartable_engine::mesbg::{CastingDice, DieTarget, Might, ResistDice, Spell};
use wartable_forms::{
    Mode,
    action::Edit,
    field::{Field, Form, Invalid, Values},
    fields, format, inputs,
    mode::Example,
    report::{Axis, Block, Cell, Chart, Plot, Report, SectionId, Table, TableShape, Tone},
};

use super::{fields::die_target, phrases};
use crate::{routes, sections};

pub static MODE: Mode = Mode::unsplit::<()>(
    routes::MAGIC,
    "Magic",
    form,
    |values, _, _, report| _ = solve(values, report),
    &[],
    EXAMPLES,
)
.described_by(inputs);

const EXAMPLES: &[Example] = &[
    Example { label: "2 Will against 1 die", query: "casting=4&will=2&resist=1" },
    Example {
        label: "A hard spell, with Might",
        query: "casting=5&will=3&might=1&resist=2&resist-might=1",
    },
];

pub const CASTING: Field<DieTarget> = die_target("casting", "Casting value");
pub const WILL: Field<CastingDice> = Field::stepper("will", "Will spent").default("1");
pub const MIGHT: Field<Might> = Field::stepper("might", "Might to cast").optional("0");
pub const RESIST: Field<ResistDice> =
    Field::stepper("resist", "Resist dice").optional("0").hint("Resistant to Magic adds one");
pub const RESIST_MIGHT: Field<Might> =
    Field::stepper("resist-might", "Might to resist").optional("0");

fn form() -> Form {
    Form::default().with_all(fields![CASTING, WILL, MIGHT, RESIST, RESIST_MIGHT])
}

fn inputs(values: &Values) -> Vec<String> {
    inputs::line("With", values, &fields![MIGHT, RESIST_MIGHT]).into_iter().collect()
}

fn read(values: &Values) -> Result<Spell, Invalid> {
    let mut spell = Spell::new(values.get(&CASTING)?, values.get(&WILL)?);
    spell.might = values.get(&MIGHT)?;
    spell.resist = values.get(&RESIST)?;
    spell.resist_might = values.get(&RESIST_MIGHT)?;
    Ok(spell)
}

fn solve(values: &Values, report: &mut Report) -> Result<(), Invalid> {
    let spell = read(values)?;
    let Spell { casting, will, .. } = spell;
    let (cast, effect) = (Cell::chance(spell.cast()), Cell::chance(spell.effect()));
    let sentence = format!(
        "A {casting}+ power with {will} Will is cast {} of the time, and takes effect {} of the time against {}.",
        cast.text,
        effect.text,
        resist_dice(spell),
    );
    let formula = format!(
        "The highest of {} must reach {casting}: 1 − ({}/6)^{will} = {}. The target resists if its \
         highest die matches or beats the caster's.",
        phrases::dice(will.count()),
        spell.failing_faces(),
        cast.text,
    );
    report.lead_with(
        [effect.named("effect").labelled("Takes effect"), cast.named("cast").labelled("Is cast")],
        sentence,
    );
    let blocks: Vec<Block> =
        one_more_will(spell).into_iter().chain([chart(spell).into()]).collect();
    report.add(SectionId::CHART, "How much Will?", blocks);
    report.add(sections::GRID, "Against any number of resist dice", [grid(spell).into()]);
    report.explain([
        Block::Text(formula),
        Block::list(&[
            "The caster's Might goes in before the resist roll, and raises the highest die up to 6.",
            "Assumed: each side spends the Might that it offers wherever that helps.",
        ]),
    ]);
    Ok(())
}

fn resist_dice(spell: Spell) -> String {
    format::quantity(spell.resist.count(), "resist die", "resist dice")
}

fn with_dice(mut spell: Spell, will: CastingDice, resist: ResistDice) -> Spell {
    (spell.will, spell.resist) = (will, resist);
    spell
}

/// The decision that a caster has, as a button that takes it.
fn one_more_will(spell: Spell) -> Option<Block> {
    let will = CastingDice::new(spell.will.get() + 1).ok()?;
    let effect = format::percent(with_dice(spell, will, spell.resist).effect());
    let spend = Edit::default().with(&WILL, will.to_string());
    Some(Block::Buttons(vec![Cell::button(
        format!("Try {will} Will: {effect} to take effect"),
        spend,
    )]))
}

fn chart(spell: Spell) -> Chart {
    let title = format!("Chance to take effect against {}", resist_dice(spell));
    let mut chart = Chart::new(&title, "Will spent", Plot::Bars, Axis::Chance);
    chart.slots = CastingDice::all().map(|will| will.to_string()).collect();
    let bar = |will| {
        let tone = if will == spell.will { Tone::Plain } else { Tone::Muted };
        Cell::chance(with_dice(spell, will, spell.resist).effect()).toned(tone)
    };
    chart.add("Takes effect", Tone::Plain, CastingDice::all().map(bar).collect());
    chart
}

fn grid(spell: Spell) -> Table {
    let caption = "Chance to take effect: resist dice down, Will across";
    let mut table = Table::new(caption, TableShape::Grid, &["Dice"]);
    table.headers.extend(CastingDice::all().map(|will| format!("{will} Will")));
    for resist in ResistDice::all() {
        let cell = |will: CastingDice| {
            let other = with_dice(spell, will, resist);
            let choose =
                Edit::default().with(&WILL, will.to_string()).with(&RESIST, resist.to_string());
            let effect = other.effect();
            Cell::chance(effect).filled(effect.value()).marked_if(other == spell).on_press(choose)
        };
        let header = Cell::whole(resist.count()).marked_if(resist == spell.resist);
        table.add_row(header, CastingDice::all().map(cell));
    }
    table
}
