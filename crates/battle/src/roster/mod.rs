//! Roster: every unit against every other.

mod export;
mod matrix;
mod picks;
pub mod plain;
mod prices;
mod ranking;
mod versus;

use wartable_engine::{
    Sides,
    battle::{Roster, RosterRefusal, Stat, Tournament},
};
use wartable_forms::{
    Mode,
    action::Action,
    field::{Choice, Form, Invalid, Values},
    format, inputs,
    mode::Example,
    report::{Block, Report},
    work::{Halt, JobKind, Work},
};

use self::matrix::Measure;
use super::{
    rules::{ROUNDS, extras_used, fields_in_use, refuse_formula},
    units::{self, Entrant, Lineup, Units, edits},
    working::{EXACT, RULES_IN_WORDS},
};
use crate::{
    routes,
    tasks::{PlayRoster, RatePicks, StrikeOnce},
};

pub use self::export::{MATCH_UPS, OWN_SHEET};

pub static MODE: Mode = Mode::unsplit::<()>(
    routes::ROSTER,
    "Roster",
    form,
    |values, _, work, report| _ = solve(values, work, report),
    &[JobKind::of::<PlayRoster>(), JobKind::of::<RatePicks>(), JobKind::of::<StrikeOnce>()],
    EXAMPLES,
)
.described_by(inputs)
.with_sheet(&units::HOOKS)
.offering(export::DOWNLOADS)
.after_link(edits::after_link)
.after_edit(edits::after_edit);

const EXAMPLES: &[Example] = &[
    Example {
        label: "Four units",
        query: "u1.name=Knight&u1.health=70&u1.attack=14&u1.defense=8&u1.spread=3&u1.hit=85\
                &u2.name=Rogue&u2.health=90&u2.attack=10&u2.defense=1&u2.spread=2&u2.hit=85&u2.strikes=4\
                &u3.name=Ogre&u3.health=90&u3.attack=28&u3.defense=1&u3.spread=8&u3.hit=75\
                &u4.name=Militia&u4.attack=15&u4.defense=3&u4.spread=4&u4.hit=80",
    },
    Example {
        label: "A sheet with costs",
        query: "roster=unit,faction,max_hp,damage,armor,speed,cost\nPeasant,Realm,30,4-8,0,3,20\nSpearman,Realm,55,7-11,2,4,45\n\
                Archer,Realm,35,9-15,0,7,60\nKnight,Realm,90,10-16,5,5,110\nGoblin,Horde,25,5-9,0,6,25\nWolf,Horde,45,8-12,1,8,35\n\
                Orc,Horde,70,9-15,2,3,70\nTroll,Horde,140,12-22,3,1,95",
    },
    Example { label: "Empty", query: "units=0" },
];

const TERMS: &str = "Each cell is a Full fight. One unit beats another if it is the likelier winner. A unit’s strength is \
    its share of fights won, with a draw as half a win. A unit’s fight with its own copy is not ranked.";

fn form() -> Form {
    let controls =
        [&matrix::controls()[..], &ranking::controls(), &versus::controls(), &picks::controls()]
            .concat();
    units::fields::form(&[]).with_all(controls)
}

fn inputs(values: &Values) -> Vec<String> {
    const MAX_LISTED: usize = 12;
    let units = Units::of(values);
    let listed = units.filtered(&units.headings());
    let mut lines = if listed.len() > MAX_LISTED {
        vec![format!("{} of {} units", format::whole(listed.len()), format::whole(units.count))]
    } else {
        listed.into_iter().map(|unit| describe(&units, unit, values)).collect()
    };
    lines.extend(units.filters_in_words());
    lines.extend(inputs::line("Rules", values, &fields_in_use(values)));
    lines
}

/// A unit with the stats that are not at their defaults.
pub(super) fn describe(units: &Units, unit: usize, values: &Values) -> String {
    let stats = units.filling(unit, &extras_used(values)).into_iter().skip(1);
    let shown = stats.filter(|(field, text)| text != field.default && !text.is_empty());
    format!(
        "{}: {}",
        units.name(unit),
        shown
            .map(|(field, text)| format!("{} {text}", field.label()))
            .collect::<Vec<_>>()
            .join(", ")
    )
}

/// A tournament, with the units that its indices stand for.
struct Played<'a> {
    units: &'a Units<'a>,
    lineup: &'a Lineup,
    tournament: &'a Tournament,
}

impl Played<'_> {
    fn entrants(&self) -> &[Entrant] {
        &self.lineup.entrants
    }

    fn name(&self, entrant: usize) -> &str {
        &self.entrants()[entrant].name
    }

    /// As in links and result names.
    fn number(&self, entrant: usize) -> usize {
        self.entrants()[entrant].unit + 1
    }

    /// The entrant whose number this text is.
    fn numbered(&self, text: &str) -> Option<usize> {
        let number: usize = text.parse().ok()?;
        (0..self.entrants().len()).find(|&entrant| self.number(entrant) == number)
    }

    fn opening(&self, entrant: usize, other: usize) -> Action {
        Action::OpenPair(self.entrants()[entrant].unit, self.entrants()[other].unit)
    }
}

fn task(values: &Values, lineup: &Lineup) -> Result<PlayRoster, Invalid> {
    let fighters = lineup.entrants.iter().map(|entrant| entrant.fighter.clone());
    let mut roster = Roster::new(fighters.collect(), lineup.rules.clone()).map_err(|_| Invalid)?;
    roster.counts_hits = Measure::of(values, lineup) == Measure::Hits;
    Ok(PlayRoster(roster))
}

fn solve(values: &Values, work: &Work, report: &mut Report) -> Result<(), Halt> {
    let units = Units::of(values);
    let lineup = units.line_up(report, None)?;
    if lineup.entrants.len() < 2 {
        report.lead_with_refusal(match units.count {
            0 | 1 => "Add at least two units: type, paste or open them.",
            _ if lineup.left_out.is_empty() => "Fewer than two units pass the filter.",
            _ => "Fewer than two units can be read. See why the others are left out.",
        });
        return Ok(());
    }
    report.call_out((!lineup.left_out.is_empty()).then(|| {
        let names: Vec<String> =
            lineup.left_out.iter().map(|&(unit, _)| units.name(unit)).collect();
        format!("Left out: {}.", format::listed(&names))
    }));

    let tournament = work
        .output(&task(values, &lineup)?)?
        .as_ref()
        .map_err(|refusal| refuse(report, &lineup, refusal))?;
    let played = Played { units: &units, lineup: &lineup, tournament };
    played.show_ranking(values, report);
    played.show_matrix(values, report);
    let chosen = played.show_versus(values, report);
    played.show_prices(report);
    report.explain([Block::text(TERMS), Block::list(RULES_IN_WORDS), Block::text(EXACT)]);
    played.show_picks(values, work, report)?;
    lineup.show_worked_line(
        work,
        report,
        Sides { a: &lineup.entrants[chosen], b: &lineup.entrants[usize::from(chosen == 0)] },
    )
}

fn refuse(report: &mut Report, lineup: &Lineup, refusal: &RosterRefusal) -> Invalid {
    let name = |entrant: usize| lineup.entrants[entrant].name.as_str();
    let (stat, unit) = match refusal {
        RosterRefusal::Pair { units, refusal } => match refuse_formula(
            &lineup.rules,
            report,
            refusal,
            Sides { a: name(units.a), b: name(units.b) },
        ) {
            Some(invalid) => return invalid,
            None => (Stat::Spread, units.a),
        },
        RosterRefusal::TooMuchWork { stat, unit } => (*stat, *unit),
        RosterRefusal::CostlyFormulas => {
            report.lead_with_refusal("The formulas have too many outcomes to count for every pair of these units. Roll fewer or smaller dice, or filter the units.");
            return Invalid;
        }
    };
    let cause = if stat == Stat::Attack {
        "rolled attack".to_owned()
    } else {
        stat.label().trim_end_matches([' ', '±', '%']).to_lowercase()
    };
    let message = format!(
        "This roster is too much work to count exactly, most of all because of the {cause} of units such as {}. Lower that or the round limit, or filter the units.",
        name(unit)
    );
    report.lead_with_refusal(&message);
    report.remarks.refuse(&ROUNDS, &message)
}
