//! How a fight's results are shown.

use super::{
    NAMES,
    form::{BAND_NAMES, BANDS},
};
use crate::{
    engine::{
        Side, Sides,
        dice::{Fight, Prospects},
    },
    text::{
        dice::fields::{rerolling, to_wound},
        form::{Field, Values, choice},
        format,
        report::{Block, Cell, Counts, Place, Report, Shape, Table, Tone, VIEW},
    },
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Counted {
    #[default]
    Wounds,
    Slain,
}

choice!(Counted { Wounds => "wounds" "Wounds done", Slain => "slain" "Models slain" });

pub(super) static COUNTED: Field = Field::segments::<Counted>("counted", "Count");

pub(super) fn lead(report: &mut Report, prospects: &Sides<Prospects>) {
    let wins = Sides::from_fn(|side| Cell::chance(prospects[side].wins));
    let kills = Sides::from_fn(|side| Cell::chance(prospects[side].kills()));
    let sentence = format!(
        "Side A wins the duel {} of the time and slays a model {} of the time; Side B wins {} and slays {}.",
        wins.a.text, kills.a.text, wins.b.text, kills.b.text
    );
    let figures = vec![
        wins.a.toned(Tone::A).labelled("A wins duel"),
        kills.a.toned(Tone::A).labelled("A slays"),
        kills.b.toned(Tone::B).labelled("B slays"),
    ];
    report.lead_with(figures, sentence);
}

pub(super) fn detail(
    values: &Values,
    report: &mut Report,
    fight: &Fight,
    prospects: &Sides<Prospects>,
) {
    report.add_at(
        Place::Lead,
        "outcome",
        "Outcome",
        vec![summary(prospects).into(), rolls_to_wound(fight).into()],
    );

    let counted = values.choice(COUNTED.key).unwrap_or_default();
    let series = Side::BOTH.map(|side| match counted {
        Counted::Wounds => (NAMES[side], side.into(), &prospects[side].wounds),
        Counted::Slain => (NAMES[side], side.into(), &prospects[side].slain),
    });
    let noun = if counted == Counted::Wounds { "Wounds done" } else { "Models slain" };
    let mut blocks = Counts::new(noun, &series).blocks(values.choice(VIEW.key).unwrap_or_default());
    blocks.insert(0, Block::Field(&COUNTED));
    report.add("counts", "Wounds and models slain", blocks);
    report.explain(vec![Block::Text(duel_in_words(fight)), Block::list(ASSUMPTIONS)]);
}

fn summary(prospects: &Sides<Prospects>) -> Table {
    let mut table =
        Table::new("What each side can expect", Shape::Labelled, &["Result", NAMES.a, NAMES.b]);
    let mut add = |label: &str, name: &str, cell: &dyn Fn(&Prospects, &Prospects) -> Cell| {
        table.add_sides(label, name, &|side| cell(&prospects[side], &prospects[side.other()]));
    };
    add("Wins the duel", "wins", &|own, _| Cell::chance(own.wins));
    add("Slays at least one", "kills", &|own, _| Cell::chance(own.kills()));
    add("Average slain", "slain-mean", &|own, _| Cell::mean(own.slain.mean()));
    add("Average wounds", "wounds-mean", &|own, _| Cell::mean(own.wounds.mean()));
    add("Average Might spent", "might-mean", &|own, _| Cell::mean(own.might_spent));
    add("Kills per death", "ratio", &|own, other| match own.slain.mean() / other.slain.mean() {
        _ if !other.kills().is_possible() => Cell::text("No deaths"),
        ratio if ratio > 1e6 => Cell::text("Over 1M"),
        ratio => Cell::mean(ratio),
    });
    table
}

fn rolls_to_wound(fight: &Fight) -> Table {
    let mut table = Table::new("Rolls to wound", Shape::Prose, &["Who", "Dice", "Needs"]);
    for side in Side::BOTH {
        let force = &fight.sides[side];
        for band in (0..BANDS[side].len()).filter(|&band| force.bands[band].count > 0) {
            let rolls = fight.wound_rolls(side, band);
            let mut needs: Vec<String> = rolls.iter().map(|roll| to_wound(roll.needed)).collect();
            needs.dedup();
            let mut needs = needs.join(" or ");
            if let Some(roll) = rolls.first() {
                if roll.modifier != 0 {
                    needs = format!("{needs} with {}", format::signed(roll.modifier));
                }
                needs += rerolling(roll.reroll);
            }
            let who = match band {
                0 => NAMES[side].to_owned(),
                _ => BAND_NAMES[band].to_owned(),
            };
            let dice = force.strikes(band) * if fight.strikes_doubled(side) { 2 } else { 1 };
            let needs = if dice == 0 { "does not strike" } else { &needs };
            table.rows.push(vec![
                Cell::text(&who).toned(side.into()),
                Cell::whole(dice),
                Cell::text(needs),
            ]);
        }
    }
    table
}

fn duel_in_words(fight: &Fight) -> String {
    let side = |side: Side| {
        let force = &fight.sides[side];
        let dice = (0..force.bands.len()).map(|band| force.duel_dice(band)).sum();
        let mut values: Vec<String> =
            force.fight_values(fight.edition).iter().map(usize::to_string).collect();
        values.dedup();
        format!(
            "{} rolls {} at Fight {}",
            NAMES[side],
            format::quantity(dice, "die", "dice"),
            values.join(" or ")
        )
    };
    format!(
        "{}; {}. The highest die wins, then the higher Fight, then a roll-off (4+, or 3+ for the only \
         side with an Elven weapon). The order is roll, modifiers, banners, Might. The winners then roll \
         to wound once per Attack, or twice against a trapped or prone loser. Every roll is counted: \
         nothing is sampled. Where the rules leave a choice, this is assumed:",
        side(Side::A),
        side(Side::B),
    )
}

const ASSUMPTIONS: &[&str] = &[
    "Strikes go at the lead models, at one until it falls and then at the next. Helpers are never \
     struck. The lead strikes first, and Fate goes on the lead's wound rolls first.",
    "Might to spend includes the heroic action. The duel goes to whoever would win if both spent it \
     all: the loser pays nothing, and the winner pays the least that beats the loser's die. Where that \
     ends in a roll-off, the side behind pays to draw level.",
    "A banner re-rolls the best choice of die whenever that raises the chance to win, or costs none \
     of it and saves Might on average. The side behind chooses first; before a roll-off, a coin decides.",
    "Might that is left goes where it slays the most on average, and then where it does the most \
     wounds. Against one model all first dice are seen before it is spent; against several, strikes \
     are resolved one by one.",
    "A wound re-roll is always taken, before Might. Might spent on the first die of a split roll \
     counts as a modifier on the second.",
    "Fate is spent on each successful wound roll while it lasts, one die at a time, before any D3 \
     is rolled. The victim's Might goes on Fate dice where that best helps it survive.",
    "Heroic Defence works in 2018 as in 2024: only natural 6s wound. No other face passes or fails by itself.",
    "Only the lead models charge, lie prone or do extra wounds. Heroic Strength does not save a hero \
     from being knocked down. Enter a lance as +1 to wound.",
    "The rules come from fan projects, not the official rulebook.",
];
