//! One unit against all the others.

use wartable_engine::battle::Pairing;

use super::{
    matrix::rounds_cell,
    read::{Input, Order, VERSUS, VERSUS_ORDER},
    solve::Played,
};
use crate::{
    prelude::*,
    sections,
    wanted::{MAX_ROUNDS, MIN_ROUNDS, WantedRange},
};

/// What is amiss with a fight, for its side A.
#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
enum Flag {
    NeitherHurts,
    Harmless,
    Unhurt,
    TooShort,
    TooLong,
}

impl Flag {
    fn of(pairing: &Pairing, wanted: Option<WantedRange>) -> Option<Self> {
        let rounds = pairing.ending.mean_rounds;
        match (pairing.can_hurt.a, pairing.can_hurt.b) {
            (false, false) => Some(Self::NeitherHurts),
            (false, true) => Some(Self::Harmless),
            (true, false) => Some(Self::Unhurt),
            (true, true) if wanted?.is_too_low(rounds) => Some(Self::TooShort),
            (true, true) => wanted?.is_too_high(rounds).then_some(Self::TooLong),
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::NeitherHurts => "Neither does damage",
            Self::Harmless => "Does no damage",
            Self::Unhurt => "Takes no damage",
            Self::TooShort => "Too short",
            Self::TooLong => "Too long",
        }
    }
}

struct Opponent {
    entrant: usize,
    pairing: Pairing,
    flag: Option<Flag>,
}

pub(super) fn show(input: &Input, played: &Played, report: &mut Report) {
    let (Input { lineup, view, .. }, opponents) = (input, opponents(input, played));
    let option = |entrant| {
        let value = if entrant == 0 { String::new() } else { lineup.number(entrant).to_string() };
        (value, lineup.name(entrant).to_owned())
    };
    report.remarks.offers.list(VERSUS.key(), (0..lineup.entrants.len()).map(option).collect());
    let mut controls = fields![VERSUS, VERSUS_ORDER, MIN_ROUNDS, MAX_ROUNDS].to_vec();
    controls.extend(view.opponents.offer(&mut report.remarks, opponents.len()));

    let mut table = Table::new(
        &format!("{} against each of the others", lineup.name(view.versus)),
        TableShape::Labelled,
        &["Tap to open", "Wins", "Draw", "Loses", "Rounds"],
    );
    for &Opponent { entrant, pairing, flag } in view.opponents.page(&opponents) {
        let chances = pairing.ending.chances;
        let rounds =
            rounds_cell(&pairing).toned(if flag.is_some() { Tone::Bad } else { Tone::Plain });
        let [wins, draw, loses] =
            [chances.wins(Side::A), chances.draw(), chances.wins(Side::B)].map(Cell::chance);
        table.add_row(
            Cell::button(lineup.name(entrant), lineup.opening(view.versus, entrant))
                .detailed(flag.map(|flag| flag.label().to_owned())),
            [wins, draw, loses, rounds],
        );
    }
    let blocks = [Block::controls(&controls), Block::Text(tally(&opponents)), table.into()];
    report.add(sections::VERSUS, "One unit against all", blocks);
}

/// In the chosen order. Of equals, the hardest comes first.
fn opponents(Input { view, wanted_rounds, .. }: &Input, played: &Played) -> Vec<Opponent> {
    let others = played.hardest_for(view.versus).into_iter().filter(|&other| other != view.versus);
    let opponents = others.filter_map(|entrant| {
        let pairing = played.tournament.pairing(view.versus, entrant)?;
        Some(Opponent { entrant, pairing, flag: Flag::of(&pairing, *wanted_rounds) })
    });
    let sorted =
        sorted_by_key(opponents.enumerate(), |(place, opponent)| match view.versus_order {
            Order::Hardest => 0.0,
            Order::Easiest => -(*place as f64),
            Order::Shortest => opponent.pairing.ending.mean_rounds,
            Order::Longest => -opponent.pairing.ending.mean_rounds,
            Order::Flagged => f64::from(opponent.flag.is_none()),
            Order::Listed => opponent.entrant as f64,
        });
    sorted.into_iter().map(|(_, opponent)| opponent).collect()
}

fn tally(opponents: &[Opponent]) -> String {
    if opponents.iter().all(|opponent| opponent.flag.is_none()) {
        return "Every fight has the wanted length.".to_owned();
    }
    format::paragraph(Flag::VARIANTS.iter().map(|&flag| {
        let count = opponents.iter().filter(|opponent| opponent.flag == Some(flag)).count();
        (count > 0)
            .then(|| format!("{}: {}.", flag.label(), format::quantity(count, "fight", "fights")))
    }))
}
