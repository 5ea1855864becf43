//! Magic: the chance to cast and to get past the resist roll, and how to spread a store of Will.

pub mod edits;
pub mod fields;
mod single;
mod spread;

use wartable_engine::mesbg::{
    Attempt, CastingDice, MightPrice, ResistDice, Sorcery, Spell, Turns, Will, effects::Occasion,
};

use self::fields::{
    CAN_CHANNEL, CASTER, CASTING, CHANNELLING, DICE, FREE_WILL, FRIENDLY, GOAL, KEEPS_LAST, LASTS,
    MIGHT, POWER, RESIST, RESIST_MIGHT, RESISTANT, RESISTER, STORE, TARGET_STORE, TURNS, WILL,
};
use crate::{
    fields::{IN_A_GAME, read_price},
    picker::Identity,
    prelude::*,
};

pub static MODE: Mode = Mode::new(routes::MAGIC, "Magic", fields::form, EXAMPLES, IN_A_GAME);
pub static CALCULATOR: AnyCalculator = AnyCalculator::of::<MagicCalculator>(&MODE);

const EXAMPLES: &[Example] = &[
    Example { label: "2 Will against 1 die", query: "casting=4&will=2&resist=1" },
    Example {
        label: "A hard spell, with Might",
        query: "casting=5&will=3&might=1&resist=2&resist-might=1",
    },
    Example {
        label: "A wizard’s whole store",
        query: "casting=4&store=6&free-will=1&target-store=3&turns=4",
    },
];

pub struct Input {
    pub question: Question,
    pub power: Option<String>,
    pub caster: Identity,
    /// A blank one if nobody resists.
    pub target: Identity,
}

pub enum Question {
    Single(Spell),
    Spread {
        sorcery: Sorcery,
        price: MightPrice,
        /// The dice that the player means to roll now, and whether with Channelling.
        chosen: Option<(usize, bool)>,
    },
}

/// The ways to begin. The other two are places among them.
pub struct Spread {
    pub attempts: Vec<Attempt>,
    pub best: usize,
    pub shown: usize,
}

pub struct MagicCalculator;

impl Calculator for MagicCalculator {
    type Library = ();
    type Input<'a> = Input;
    /// `None` for a single casting.
    type Outcome<'w> = Option<Spread>;

    fn read(values: &Values, (): &(), remarks: &mut Remarks) -> Result<Input, Invalid> {
        let caster = Identity::read_for(Occasion::Casting, values, CASTER, remarks)?;
        caster.check_alive(values, CASTER, remarks)?;
        let target = if values.get(&FRIENDLY)? {
            Identity::default()
        } else {
            let target = Identity::read_for(Occasion::Resisting, values, RESISTER, remarks)?;
            target.check_alive(values, RESISTER, remarks)?;
            target
        };
        let sorcery =
            sorcery(values)?.with_effects(&caster.traits().effects, &target.traits().effects);
        let power = Some(values.get(&POWER)?).filter(|name| !name.is_empty());
        Ok(Input { question: question(values, sorcery)?, power, caster, target })
    }

    fn solve(input: &Input, _: &Work) -> Option<Spread> {
        let Question::Spread { sorcery, price, chosen } = input.question else { return None };
        let attempts = sorcery.attempts();
        let net = |place: usize| {
            attempts[place].value - price.value() * f64::from(attempts[place].is_channelled)
        };
        // Of equals it takes the most dice, as sooner is better.
        let best = (0..attempts.len())
            .fold(0, |best, place| if net(place) > net(best) - 1e-12 { place } else { best });
        let shown = attempts.iter().position(|it| Some((it.spread[0], it.is_channelled)) == chosen);
        Some(Spread { attempts, best, shown: shown.unwrap_or(best) })
    }

    fn present(input: &Input, outcome: &Option<Spread>, report: &mut Report) {
        let counted = |model: &Identity| {
            model
                .rules
                .iter()
                .map(|it| it.name.clone())
                .filter(|it| !it.is_empty())
                .collect::<Vec<_>>()
        };
        let notes = [(&input.caster, "the caster"), (&input.target, "the target")];
        report.call_out(
            notes.into_iter().flat_map(|(model, unnamed)| model.notes(unnamed, &counted(model))),
        );
        let formula = match (&input.question, outcome) {
            (Question::Spread { sorcery, .. }, Some(spread)) => {
                spread::show(input, sorcery, spread, report);
                SPREADING.to_owned()
            }
            (
                &(Question::Single(spell)
                | Question::Spread { sorcery: Sorcery { spell, .. }, .. }),
                _,
            ) => {
                single::show(spell, report);
                single::formula(spell)
            }
        };
        report.explain([Block::Text(formula), Block::list(ASSUMPTIONS)]);
    }

    fn inputs(values: &Values) -> Vec<String> {
        fields::inputs(values)
    }
}

/// With none of the caster's store, and for one turn.
fn sorcery(values: &Values) -> Result<Sorcery, Invalid> {
    let mut sorcery =
        Sorcery::new(Spell::new(values.get(&CASTING)?, CastingDice::MIN), Will::MIN, Turns::MIN);
    sorcery.spell.might = values.get(&MIGHT)?;
    sorcery.free_will = values.get(&FREE_WILL)?;
    if values.get(&FRIENDLY)? {
        return Ok(sorcery);
    }
    sorcery.spell.free_resist = values.get(&RESISTANT)?;
    sorcery.spell.resist_might = values.get(&RESIST_MIGHT)?;
    sorcery.target_will =
        (!values.is_blank(&TARGET_STORE)).then(|| values.get(&TARGET_STORE)).transpose()?;
    sorcery.spell.resist = match sorcery.target_will {
        Some(store) => ResistDice::clamped(store.get()),
        None => values.get(&RESIST)?,
    };
    Ok(sorcery)
}

fn question(values: &Values, mut sorcery: Sorcery) -> Result<Question, Invalid> {
    let is_channelled = values.get(&CHANNELLING)?;
    if values.is_blank(&STORE) {
        let mut spell = sorcery.spell;
        (spell.will, spell.is_channelled) = (values.get(&WILL)?, is_channelled);
        spell.free_casting =
            ResistDice::clamped(spell.free_casting.get() + sorcery.free_will.get());
        return Ok(Question::Single(spell));
    }
    let keeps_one = values.get(&KEEPS_LAST)? || values.get(&LASTS)?;
    sorcery.will = Will::clamped(values.get(&STORE)?.get() - i32::from(keeps_one));
    (sorcery.turns, sorcery.goal) = (values.get(&TURNS)?, values.get(&GOAL)?);
    sorcery.can_channel = is_channelled || values.get(&CAN_CHANNEL)?;
    let dice = if is_channelled { 1 } else { values.get(&DICE)?.count() };
    Ok(Question::Spread {
        sorcery,
        price: read_price(values)?,
        chosen: (dice > 0).then_some((dice, is_channelled)),
    })
}

const SPREADING: &str = "Each way to spread the Will is tried, against a target that spreads its own as suits it best. \
    The dice for later turns are for the likeliest course, so look again each turn. Assumed: it is the same power at the \
    same target in every turn, nobody has another use for Will, and Might is for this turn. Channelling is recommended \
    if it adds more than the price of Might.";

const ASSUMPTIONS: &[&str] = &[
    "The target resists if its highest die matches or beats the caster’s. It regains the Will of each natural 6, except on a free die.",
    "Heroic Channelling costs 1 Might and 1 Will, and the casting roll counts as a 6.",
    "The caster’s Might goes in before the resist roll, and raises the highest die up to 6.",
    "Assumed: each side spends the Might that it offers wherever that helps.",
];
