//! Two teams made ready to fight: what each strike can do, and the order of a round.

use wartable_sums::{Blow, Party, floored};

use super::setup::{MAX_TEAM_SIZE, Targeting, TeamError, Teams};
use crate::{
    Side, Sides,
    battle::{
        Fighter, Refusal, Stat, Tie, attack_roll::merged, damage::HitDamage, offense::Poison,
    },
    order::sorted_by_key,
};

/// The most ways that the strikes of all pairs of squads may have together.
const MAX_BLOWS: usize = 2_000_000;

/// The squads of each side that strike at one moment, with a bit for each.
pub(super) type Beat = Sides<u64>;

/// By the striker's side and squad, and the target's squad: each blow, with its chance.
type Blows = Sides<Vec<Vec<Vec<(Blow, f64)>>>>;

pub(super) struct Lineup {
    pub(super) start: Sides<Party>,
    pub(super) blows: Blows,
    /// The beats of a round. With a coin for equal speed there are two such, each as likely.
    pub(super) schedules: Vec<Vec<Beat>>,
    pub(super) rounds: usize,
    /// Whether a strike goes at any standing enemy, and not at the first.
    pub(super) is_random: bool,
    pub(super) has_poison: bool,
}

fn blows(striker: &Fighter, target: &Fighter, damage: &HitDamage) -> Vec<(Blow, f64)> {
    let health = target.whole(Stat::Health) as u64;
    let hits =
        merged(damage.outcomes().map(|(amount, chance)| (amount.min(health), chance)).collect());
    let doses = match Poison::of(striker) {
        Some(poison) => {
            vec![(0, (!poison.chance).value()), (poison.damage as u32, poison.chance.value())]
        }
        None => vec![(0, 1.0)],
    };
    let mut blows = vec![(Blow { damage: 0, poison: 0 }, (!damage.hit).value())];
    for (amount, chance) in hits {
        let blow = |&(poison, share): &(u32, f64)| {
            (Blow { damage: amount as u32, poison }, floored(damage.hit.value() * chance * share))
        };
        blows.extend(doses.iter().map(blow));
    }
    blows.retain(|&(_, chance)| chance > 0.0);
    blows
}

impl Lineup {
    pub(super) fn new(teams: &Teams) -> Result<Self, TeamError> {
        let is_missized = |&side: &Side| {
            !(1..=MAX_TEAM_SIZE).contains(&teams.size(side))
                || teams.parties[side].len() > MAX_TEAM_SIZE
        };
        if let Some(side) = Side::BOTH.into_iter().find(is_missized) {
            return Err(TeamError::Size(side));
        }
        let party = |side: Side| {
            let mut party = Party::default();
            for (squad, it) in (0..).zip(&teams.parties[side]) {
                party.enlist(squad, it.fighter.whole(Stat::Health) as u32, it.count.count());
            }
            party
        };
        let mut room = MAX_BLOWS;
        let mut strike = |side: Side, own: usize, other: usize| {
            let (striker, target) =
                (&teams.parties[side][own].fighter, &teams.parties[side.other()][other].fighter);
            let refused =
                |refusal| TeamError::Pair { squads: Sides::seen_from(side, own, other), refusal };
            let blows = blows(
                striker,
                target,
                &HitDamage::new(striker, target, &teams.rules, side).map_err(refused)?,
            );
            room = room.checked_sub(blows.len()).ok_or_else(|| refused(Refusal::Spread(side)))?;
            Ok(blows)
        };
        let of_side = |side: Side| {
            let of_squad = |own| {
                (0..teams.parties[side.other()].len())
                    .map(|other| strike(side, own, other))
                    .collect()
            };
            (0..teams.parties[side].len()).map(of_squad).collect()
        };
        Ok(Self {
            start: Sides::from_fn(party),
            blows: Sides::try_from_fn(of_side)?,
            schedules: schedules(teams),
            rounds: teams.rules.rounds.count(),
            is_random: match teams.targeting {
                Targeting::Focus => false,
                Targeting::Random => true,
            },
            has_poison: teams
                .parties
                .a
                .iter()
                .chain(&teams.parties.b)
                .any(|squad| Poison::of(&squad.fighter).is_some()),
        })
    }
}

fn schedules(teams: &Teams) -> Vec<Vec<Beat>> {
    let fighters = || teams.parties.a.iter().chain(&teams.parties.b).map(|squad| &squad.fighter);
    let mut speeds =
        sorted_by_key(fighters().map(|fighter| fighter.millionths(Stat::Speed)), |&speed| !speed);
    speeds.dedup();
    let mut beats = Vec::new();
    for pass in 0..fighters().map(|fighter| fighter.whole(Stat::Strikes)).max().unwrap_or(0) {
        for &speed in &speeds {
            let strikes = |fighter: &Fighter| {
                fighter.millionths(Stat::Speed) == speed && pass < fighter.whole(Stat::Strikes)
            };
            let squads = |side: Side| {
                teams.parties[side]
                    .iter()
                    .rev()
                    .fold(0, |bits, squad| bits << 1 | u64::from(strikes(&squad.fighter)))
            };
            beats.push(Sides::from_fn(squads));
        }
    }
    let led_by = |first: Side| {
        let halves =
            |beat: &Beat| [first, first.other()].map(|side| Sides::seen_from(side, beat[side], 0));
        beats.iter().flat_map(halves).collect()
    };
    let is_tied = beats.iter().any(|beat| beat.a != 0 && beat.b != 0);
    let mut schedules: Vec<Vec<Beat>> = if teams.rules.tie == Tie::Coin && is_tied {
        Side::BOTH.map(led_by).into()
    } else {
        vec![beats]
    };
    for schedule in &mut schedules {
        schedule.retain(|beat| beat.a | beat.b != 0);
    }
    schedules
}
