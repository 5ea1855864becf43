//! The form of Teams, and how it is read.

use wartable_engine::battle::{MAX_TEAM_SIZE, Squad, Targeting, TeamSize, Teams};
use wartable_forms::inputs;

use crate::{
    prelude::*,
    rules::fields_in_use,
    units::{self, Lineup, Units, fields::UNITS},
};

pub const TEAM_NAMES: Sides<&str> = Sides { a: "Team A", b: "Team B" };

choice!(Targeting { Focus => ("focus", "Focus fire"), Random => ("random", "Random targets") });
pub const TARGETING: Field<Targeting> = Field::segments("targets", "Who is struck");

/// How many of a unit one side has.
pub fn count_field(side: Side) -> Field<TeamSize> {
    Field::stepper(SCOPES[side], TEAM_NAMES[side]).optional("0")
}

pub(super) fn form() -> Form {
    units::fields::form(&fields![count_field(Side::A), count_field(Side::B)]).with(TARGETING)
}

/// The units that either side has, or whose count is invalid.
pub fn in_parties(values: &Values) -> Vec<usize> {
    let is_in = |unit: &usize| {
        Side::BOTH.into_iter().any(|side| {
            values.get(&count_field(side).within(&UNITS.scope(*unit))) != Ok(TeamSize::MIN)
        })
    };
    (0..units::fields::unit_count(values)).filter(is_in).collect()
}

pub(super) fn empty(values: &Values) -> Edit {
    let mut edit = Edit::new("Empty the teams");
    for unit in in_parties(values) {
        for side in Side::BOTH {
            edit.clear(count_field(side).within(&UNITS.scope(unit)).key());
        }
    }
    edit.saying("Both teams are emptied. Their units stay in the roster.")
}

pub(super) fn inputs(values: &Values) -> Vec<String> {
    let (units, rules) =
        (Units::of(values), [fields_in_use(values), vec![TARGETING.into()]].concat());
    in_parties(values)
        .into_iter()
        .map(|unit| units.describe(unit))
        .chain(inputs::line("Rules", values, &rules))
        .collect()
}

pub struct Input<'a> {
    /// Its entrants are the units that either team has.
    pub lineup: Lineup<'a>,
    /// Without them, there is still something to say of the lineup.
    pub parties: Result<Parties, NoFight>,
}

pub struct Parties {
    pub teams: Teams,
    /// The entrant behind each squad.
    pub members: Sides<Vec<usize>>,
    /// The cost of one unit of each squad, if all have one.
    pub prices: Option<Sides<Vec<f64>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoFight {
    /// A unit of a team is among those that the lineup leaves out.
    UnitLeftOut,
    InvalidField,
    EmptyTeam,
}

impl From<Invalid> for NoFight {
    fn from(Invalid: Invalid) -> Self {
        Self::InvalidField
    }
}

impl<'a> Input<'a> {
    pub(super) fn read(values: &Values<'a>, remarks: &mut Remarks) -> Result<Self, Invalid> {
        let lineup = Lineup::read(values, Some(&in_parties(values)), remarks)?;
        Ok(Self { parties: Parties::read(values, &lineup, remarks), lineup })
    }
}

impl Parties {
    fn read(values: &Values, lineup: &Lineup, remarks: &mut Remarks) -> Result<Self, NoFight> {
        if !lineup.left_out.is_empty() {
            return Err(NoFight::UnitLeftOut);
        }
        let mut teams = Teams::new(Sides::default(), lineup.rules.clone());
        let mut members = Sides::<Vec<usize>>::default();
        for side in Side::BOTH {
            for (index, entrant) in lineup.entrants.iter().enumerate() {
                let field = count_field(side).within(&UNITS.scope(entrant.unit));
                let count = values.get(&field)?;
                if teams.size(side) + count.count() > MAX_TEAM_SIZE {
                    let message = format!("A team has up to {MAX_TEAM_SIZE} units in all.");
                    return Err(remarks.refuse(&field, &message).into());
                }
                if count.count() > 0 {
                    teams.parties[side].push(Squad::new(entrant.fighter.clone(), count));
                    members[side].push(index);
                }
            }
        }
        teams.targeting = values.get(&TARGETING)?;
        if members.a.is_empty() || members.b.is_empty() {
            return Err(NoFight::EmptyTeam);
        }
        let price = |&entrant: &usize| Some(lineup.entrants[entrant].cost?.as_f64());
        let [a, b] = Side::BOTH.map(|side| members[side].iter().map(price).collect::<Option<_>>());
        Ok(Self { teams, members, prices: a.zip(b).map(|(a, b)| Sides { a, b }) })
    }
}
