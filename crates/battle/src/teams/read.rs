//! Reads the form of Teams.

use wartable_engine::{
    Side, Sides,
    battle::{MAX_TEAM_SIZE, Squad, Teams},
};
use wartable_forms::prelude::*;

use super::fields::{TARGETING, count_field, in_parties};
use crate::units::{Lineup, fields::UNITS};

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
