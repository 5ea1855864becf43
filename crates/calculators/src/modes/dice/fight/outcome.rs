//! How a fight's results are shown.

use wartable_engine::{
    Side, Sides,
    mesbg::{Fight, Group, Outcome, WoundDice},
};

use super::fields::{COUNTED, Counted, HELPER_NAMES, SIDE_NAMES};
use crate::{
    field::{Choice, Values},
    modes::dice::phrases,
    report::{Block, Cell, CountSeries, Counts, Report, SectionId, Table, TableShape},
};

pub(super) fn show(values: &Values, report: &mut Report, fight: &Fight, outcomes: &Sides<Outcome>) {
    lead(report, outcomes);
    report.add(
        SectionId::Outcome,
        "Outcome",
        [summary(outcomes).into(), rolls_to_wound(fight).into()],
    );

    let counted = values.get(&COUNTED).unwrap_or_default();
    let series = |side: Side| CountSeries {
        name: Some(SIDE_NAMES[side]),
        tone: side.into(),
        distribution: match counted {
            Counted::Wounds => &outcomes[side].wounds,
            Counted::Slain => &outcomes[side].slain,
        },
    };
    let mut blocks = vec![Block::control(&COUNTED)];
    blocks.extend(Counts::new(counted.label(), Side::BOTH.map(series).into()).blocks(values));
    report.add(SectionId::Counts, "Wounds and models slain", blocks);
    report.explain([Block::Text(duel_in_words(fight)), Block::list(ASSUMPTIONS)]);
}

fn lead(report: &mut Report, outcomes: &Sides<Outcome>) {
    let wins = Sides::from_fn(|side| Cell::chance(outcomes[side].wins).toned(side));
    let kills = Sides::from_fn(|side| Cell::chance(outcomes[side].kills()).toned(side));
    let sentence = format!(
        "Side A wins the duel {} of the time and slays a model {} of the time; Side B wins {} and slays {}.",
        wins.a.text, kills.a.text, wins.b.text, kills.b.text
    );
    let figures =
        [wins.a.labelled("A wins duel"), kills.a.labelled("A slays"), kills.b.labelled("B slays")];
    report.lead_with(figures, sentence);
}

fn summary(outcomes: &Sides<Outcome>) -> Table {
    let headers = ["Result", SIDE_NAMES.a, SIDE_NAMES.b];
    let mut table = Table::new("What each side can expect", TableShape::Labelled, &headers);
    let mut add = |label, name, cell: fn(&Outcome) -> Cell| {
        table.add_sides(label, Some(name), |side| cell(&outcomes[side]));
    };
    add("Wins the duel", "wins", |own| Cell::chance(own.wins));
    add("Slays at least one", "kills", |own| Cell::chance(own.kills()));
    add("Average slain", "slain-mean", |own| Cell::mean(own.slain.mean()));
    add("Average wounds", "wounds-mean", |own| Cell::mean(own.wounds.mean()));
    add("Average Might spent", "might-mean", |own| Cell::mean(own.might_spent));
    add("Kills per death", "ratio", |own| match own.kills_per_death {
        None => Cell::text("No deaths"),
        Some(ratio) if ratio > 1e6 => Cell::text("Over 1M"),
        Some(ratio) => Cell::mean(ratio),
    });
    table
}

fn rolls_to_wound(fight: &Fight) -> Table {
    let mut table = Table::new("Rolls to wound", TableShape::Prose, &["Who", "Dice", "Needs"]);
    for side in Side::BOTH {
        for group in fight.sides[side].groups() {
            let who = match group {
                Group::Lead => SIDE_NAMES[side],
                Group::Helpers(slot) => HELPER_NAMES[slot.count()],
            };
            let dice = fight.wound_dice(side, group);
            table.add_row(
                Cell::text(who).toned(side),
                [Cell::whole(dice.dice), Cell::text(needs(&dice))],
            );
        }
    }
    table
}

fn needs(dice: &WoundDice) -> String {
    match dice.rolls.first() {
        Some(roll) if dice.dice > 0 => {
            let needed = any_of(dice.rolls.iter().map(|roll| phrases::to_wound(roll.needed)));
            phrases::roll(&needed, roll.modifier, roll.reroll)
        }
        _ => "does not strike".to_owned(),
    }
}

/// `4 or 5`, from values that are in order.
fn any_of(values: impl Iterator<Item = String>) -> String {
    let mut values: Vec<String> = values.collect();
    values.dedup();
    values.join(" or ")
}

fn duel_in_words(fight: &Fight) -> String {
    let dice = |side: Side| phrases::dice(fight.sides[side].duel_dice());
    let values = |side| any_of(fight.fight_values(side).iter().map(ToString::to_string));
    format!(
        "Side A rolls {} at Fight {}; Side B rolls {} at Fight {}. The highest die wins, then the \
         higher Fight, then a roll-off (4+, or 3+ for the only side with an Elven weapon). The order \
         is roll, modifiers, banners, Might. The winners then roll to wound once per Attack, or twice \
         against a trapped or prone loser. Every roll is counted: nothing is sampled. Where the rules \
         leave a choice, this is assumed:",
        dice(Side::A),
        values(Side::A),
        dice(Side::B),
        values(Side::B),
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
