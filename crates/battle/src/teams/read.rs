//! The form of Teams, and how it is read.

use wartable_engine::{
    battle::{MAX_TEAM_SIZE, Order, Squad, Targeting, TeamSize, Teams},
    order::sorted_by_key,
};

use super::members::{self, count_of, in_parties, place_of};
use crate::{
    prelude::*,
    rules::fields_in_use,
    tasks::BalanceHealth,
    units::{self, Group, Groups, LeftOut, Lineup},
    wanted::percent_field,
};

choice!(Targeting { Focus => ("focus", "Top unit first"), Random => ("random", "Random targets") });
pub const TARGETING: Field<Targeting> = Field::segments("targets", "Who is struck");

choice!(Order { Together => ("together", "All at once"), InARow => ("in-a-row", "One after another") });
pub const ORDER: Field<Order> = Field::segments("order", "Team B comes");
pub const HEAL: Field<Percent> =
    percent_field("heal", "Healing between fights, % of full health").optional("0");

/// The scope of the unit whose health is balanced, or empty for none.
pub(super) const BALANCED: Field<String> =
    Field::of_kind("balance", "Whose health", Kind::Pick).view();
pub(super) const AIM_WINS: Field<Percent> =
    percent_field("balance-wins", "Aim for A, %").optional("50");

pub(super) fn form() -> Form {
    units::fields::form(&Group::PRESENT, &members::fields())
        .with_all(fields![TARGETING, ORDER, HEAL, BALANCED, AIM_WINS])
}

pub(super) fn empty(values: &Values) -> Edit {
    let mut edit = Edit::new("Empty the teams");
    for unit in in_parties(values) {
        for side in Side::BOTH {
            edit.clear(count_of(unit, side).key());
            edit.clear(place_of(unit, side).key());
        }
    }
    edit.saying("Both teams are emptied. Their units stay in the roster.")
}

pub(super) fn inputs(values: &Values) -> Vec<String> {
    let (groups, rules) =
        (Groups::of(values), [fields_in_use(values), fields![TARGETING, ORDER, HEAL].into()]);
    let lines = in_parties(values).into_iter().map(|it| groups.get(it.group).describe(it.row));
    lines.chain(inputs::line("Rules", values, &rules.concat())).collect()
}

pub struct Input<'a> {
    /// Its entrants are the units that either team has.
    pub lineup: Lineup<'a>,
    /// Without them, there is still something to say of the lineup.
    pub parties: Option<Parties>,
    /// The search for one unit's health, if that is asked for.
    pub(super) balance: Option<BalanceHealth>,
}

pub struct Parties {
    pub teams: Teams,
    /// The entrant behind each squad.
    pub members: Sides<Vec<usize>>,
    /// The cost of one unit of each squad, if all have one.
    pub prices: Option<Sides<Vec<f64>>>,
}

impl Parties {
    pub(super) fn read(
        values: &Values,
        lineup: &Lineup,
        remarks: &mut Remarks,
    ) -> Result<Self, Invalid> {
        if let Some(LeftOut { name, reason, .. }) = lineup.left_out.first() {
            return Err(remarks.decline(&format!("{name} cannot fight. {reason}")));
        }
        let mut teams = Teams::new(Sides::default(), lineup.rules.clone());
        let mut members = Sides::<Vec<usize>>::default();
        for side in Side::BOTH {
            let places = lineup.entrants.iter().map(|it| values.get(&place_of(it.place, side)));
            let places: Vec<TeamSize> = places.collect::<Result<_, _>>()?;
            for index in sorted_by_key(0..places.len(), |&index| places[index].count()) {
                let entrant = &lineup.entrants[index];
                let field = count_of(entrant.place, side);
                let count = values.get(&field)?;
                if teams.size(side) + count.count() > MAX_TEAM_SIZE {
                    let message = format!("A team has up to {MAX_TEAM_SIZE} units in all.");
                    return Err(remarks.refuse(&field, &message));
                }
                if count.count() > 0 {
                    teams.parties[side].push(Squad::new(entrant.fighter.clone(), count));
                    members[side].push(index);
                }
            }
        }
        (teams.targeting, teams.order, teams.heal) =
            (values.get(&TARGETING)?, values.get(&ORDER)?, values.get(&HEAL)?);
        if lineup.groups.places().next().is_none() {
            return Err(remarks.decline("Add units: type, paste or open them."));
        } else if members.a.is_empty() || members.b.is_empty() {
            return Err(remarks.decline("Put at least one unit in each team."));
        }
        let price = |&entrant: &usize| Some(lineup.entrants[entrant].cost?.as_f64());
        let [a, b] = Side::BOTH.map(|side| members[side].iter().map(price).collect::<Option<_>>());
        Ok(Self { teams, members, prices: a.zip(b).map(|(a, b)| Sides { a, b }) })
    }

    /// The side, squad and entrant of each unit that only one team has.
    pub(super) fn on_one_side(&self) -> impl Iterator<Item = (Side, usize, usize)> {
        let of_side = |side: Side| {
            self.members[side]
                .iter()
                .enumerate()
                .map(move |(squad, &entrant)| (side, squad, entrant))
        };
        let all = [Side::B, Side::A].into_iter().flat_map(of_side);
        all.filter(|(side, _, entrant)| !self.members[side.other()].contains(entrant))
    }

    pub(super) fn read_balance(&self, values: &Values, lineup: &Lineup) -> Option<BalanceHealth> {
        let is_chosen = |&(.., entrant): &(_, _, usize)| {
            lineup.entrants[entrant].place.scope() == values.text(&BALANCED)
        };
        let (side, squad, _) = self.on_one_side().find(is_chosen)?;
        Some(BalanceHealth {
            teams: self.teams.clone(),
            side,
            squad,
            wins: values.get(&AIM_WINS).ok()?,
        })
    }

    /// What each team costs at these sizes, if all their units have a cost.
    pub fn costs(&self, teams: &Teams) -> Option<Sides<f64>> {
        let prices = self.prices.as_ref()?;
        Some(Sides::from_fn(|side| teams.cost(side, &prices[side])))
    }
}
