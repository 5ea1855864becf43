//! Magic: the chance to cast, and to get past the resist roll.

use wartable_engine::mesbg::{CastingDice, Might, ResistDice, Spell};

use crate::{fields::die_target, prelude::*};

pub static MODE: Mode = Mode::new(routes::MAGIC, "Magic", form, EXAMPLES, Hooks::NONE);
pub static CALCULATOR: AnyCalculator = AnyCalculator::of::<MagicCalculator>(&MODE);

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

pub struct Outcome {
    pub cast: Chance,
    /// The chance to be cast and not resisted.
    pub effect: Chance,
}

pub struct MagicCalculator;

impl Calculator for MagicCalculator {
    type Library = ();
    type Input<'a> = Spell;
    type Outcome<'w> = Outcome;

    fn read(values: &Values, (): &(), _: &mut Remarks) -> Result<Spell, Invalid> {
        let mut spell = Spell::new(values.get(&CASTING)?, values.get(&WILL)?);
        spell.might = values.get(&MIGHT)?;
        spell.resist = values.get(&RESIST)?;
        spell.resist_might = values.get(&RESIST_MIGHT)?;
        Ok(spell)
    }

    fn solve(spell: &Spell, _: &Work) -> Outcome {
        Outcome { cast: spell.cast(), effect: spell.effect() }
    }

    fn present(&spell: &Spell, outcome: &Outcome, report: &mut Report) {
        let Spell { casting, will, .. } = spell;
        let [cast, effect] = [outcome.cast, outcome.effect].map(format::percent);
        let (dice, resist, failing) =
            (phrases::dice(will.count()), resist_dice(spell), spell.failing_faces());
        report.lead_with(
            [
                Cell::chance(outcome.effect).named("effect").labelled("Takes effect"),
                Cell::chance(outcome.cast).named("cast").labelled("Is cast"),
            ],
            format!("A {casting}+ power with {will} Will is cast {cast} of the time, and takes effect {effect} of the time against {resist}."),
        );
        let blocks = one_more_will(spell).into_iter().chain([chart(spell).into()]);
        report.add(SectionId::CHART, "How much Will?", blocks.collect::<Vec<_>>());
        report.add(sections::GRID, "Against any number of resist dice", [grid(spell).into()]);
        report.explain([
            Block::Text(format!(
                "The highest of {dice} must reach {casting}: 1 − ({failing}/6)^{will} = {cast}. The target \
                 resists if its highest die matches or beats the caster's."
            )),
            Block::list(&[
                "The caster's Might goes in before the resist roll, and raises the highest die up to 6.",
                "Assumed: each side spends the Might that it offers wherever that helps.",
            ]),
        ]);
    }

    fn inputs(values: &Values) -> Vec<String> {
        Vec::from_iter(inputs::line("With", values, &fields![MIGHT, RESIST_MIGHT]))
    }
}

fn form() -> Form {
    Form::default().with_all(fields![CASTING, WILL, MIGHT, RESIST, RESIST_MIGHT])
}

/// The chance to take effect if the sides rolled these dice.
fn effect_with(mut spell: Spell, will: CastingDice, resist: ResistDice) -> Chance {
    (spell.will, spell.resist) = (will, resist);
    spell.effect()
}

fn resist_dice(spell: Spell) -> String {
    format::quantity(spell.resist.count(), "resist die", "resist dice")
}

/// A button that tries one more Will, if there can be more.
fn one_more_will(spell: Spell) -> Option<Block> {
    let will = CastingDice::new(spell.will.get() + 1).ok()?;
    let effect = format::percent(effect_with(spell, will, spell.resist));
    let label = format!("Try {will} Will: {effect} to take effect");
    let spend = Edit::new(format!("Try {will} Will")).with(&WILL, will.to_string());
    Some(Block::Buttons(vec![Cell::button(label, spend)]))
}

fn chart(spell: Spell) -> Chart {
    let title = format!("Chance to take effect against {}", resist_dice(spell));
    let mut chart = Chart::new(&title, "Will spent", Plot::Bars, Axis::Chance);
    chart.slots = CastingDice::all().map(|will| will.to_string()).collect();
    let bar = |will| {
        let tone = if will == spell.will { Tone::Plain } else { Tone::Muted };
        Cell::chance(effect_with(spell, will, spell.resist)).toned(tone)
    };
    chart.add("Takes effect", Tone::Plain, CastingDice::all().map(bar).collect());
    chart
}

fn grid(spell: Spell) -> Table {
    let mut table = Table::new("Chance to take effect", TableShape::Grid, &["Dice"])
        .with_hint("resist dice down, Will across");
    table.headers.extend(CastingDice::all().map(|will| format!("{will} Will")));
    for resist in ResistDice::all() {
        let cell = |will: CastingDice| {
            let effect = effect_with(spell, will, resist);
            let is_entered = (will, resist) == (spell.will, spell.resist);
            let choose = Edit::new("Set the Will and the resist dice")
                .with(&WILL, will.to_string())
                .with(&RESIST, resist.to_string());
            Cell::chance(effect).filled(effect.value()).marked_if(is_entered).on_press(choose)
        };
        let header = Cell::whole(resist.count()).marked_if(resist == spell.resist);
        table.add_row(header, CastingDice::all().map(cell));
    }
    table
}
