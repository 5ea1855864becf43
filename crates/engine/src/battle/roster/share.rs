//! Plays one share of a roster's fights, and joins the shares.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::{
    estimate::{MAX_ROSTER_STEPS, RosterRefusal},
    fights::{Fights, Pairing, Seat},
    groups::{Block, Group, Groups},
    play::Roster,
    tournament::{Tally, Tournament},
};
use crate::{
    Side, Sides,
    battle::{
        damage::HitDamage,
        offense::Offense,
        race::Race,
        timeline::Timeline,
        work::{MAX_STEPS, Meter},
    },
    order::sorted_by_key,
    progress::Progress,
};

/// The most values of one unit's attack that are kept between its tables, which is 32 KB of them.
const MAX_ATTACKS_KEPT: usize = 2000;

/// Some of a roster's fights, from [`Roster::play_share`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RosterShare {
    index: usize,
    count: usize,
    seats: Vec<Seat>,
    /// Each with its number. A refusal is the last.
    parts: Vec<(usize, Result<Part, RosterRefusal>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Part {
    fights: Fights,
    /// By unit.
    tallies: Vec<Tally>,
}

impl RosterShare {
    /// What [`Roster::play`] gives, from all the shares of one roster in any order. It does not go
    /// over the fights, so it is quick. `None` unless each share is there once.
    #[must_use]
    pub fn join(shares: Vec<Self>) -> Option<Result<Tournament, RosterRefusal>> {
        let count = shares.len();
        let has = |index| shares.iter().any(|share| (share.index, share.count) == (index, count));
        (count > 0 && (0..count).all(has)).then(|| Self::tournament(shares))
    }

    /// Whether this share alone shows that the roster has no answer. [`Self::join`] says why.
    #[must_use]
    pub fn is_refused(&self) -> bool {
        self.parts.iter().any(|(_, part)| part.is_err())
    }

    pub(super) fn tournament(shares: Vec<Self>) -> Result<Tournament, RosterRefusal> {
        let (mut seats, mut parts) = (Vec::new(), Vec::new());
        for mut share in shares {
            seats = share.seats;
            parts.append(&mut share.parts);
        }
        let (mut fights, mut tallies) = (Vec::new(), vec![Tally::NONE; seats.len()]);
        for (_, part) in sorted_by_key(parts, |&(number, _)| number) {
            let part = part?;
            fights.push(part.fights);
            for (tally, more) in tallies.iter_mut().zip(&part.tallies) {
                tally.add(more);
            }
        }
        Ok(Tournament::new(seats, fights, &tallies))
    }

    pub(super) fn play(roster: &Roster, index: usize, count: usize, progress: Progress) -> Self {
        let groups = Groups::of(roster);
        let mut share = Self { index, count, seats: groups.seats(), parts: Vec::new() };
        let mut player = Player {
            roster,
            attacks: vec![OnceCell::new(); roster.units().len()],
            meter: Meter::new(progress),
            allowance: 0,
        };
        if let Err(refusal) = roster.check_estimate(&groups, &mut player.meter) {
            share.parts.push((0, Err(refusal)));
            return share;
        }
        // Neighbouring parts are alike in cost, so they are dealt out in turn.
        let blocks =
            || groups.blocks().filter(|block| block.part.checked_rem(count) == Some(index));
        let weight: f64 = blocks().map(|block| block.weight).sum();
        for block in blocks() {
            if share.parts.last().is_none_or(|&(number, _)| number != block.part) {
                let tallies = vec![Tally::NONE; roster.units().len()];
                let part = Part { fights: Fights::new(roster.counts_hits), tallies };
                share.parts.push((block.part, Ok(part)));
                player.allowance = MAX_STEPS;
            }
            if let Some((_, outcome)) = share.parts.last_mut()
                && let Ok(part) = outcome
                && let Err(refusal) = player.play(&block, block.weight / weight, part)
            {
                *outcome = Err(refusal);
                break;
            }
        }
        share
    }
}

/// What one attacker does to each unit of a group.
struct GroupDamage {
    timelines: Vec<Timeline>,
    hits_to_kill: Option<Vec<f64>>,
    can_hurt: bool,
}

type Attacks = Vec<(u64, f64)>;

struct Player<'a, 'p> {
    roster: &'a Roster,
    /// By unit, the values of its attack, if they are few enough to keep.
    attacks: Vec<OnceCell<Option<Attacks>>>,
    meter: Meter<'p>,
    /// The steps that the present part may still take. The estimate may have missed costly pairs.
    allowance: u64,
}

impl Player<'_, '_> {
    /// `share` is that of the progress.
    fn play(&mut self, block: &Block, share: f64, part: &mut Part) -> Result<(), RosterRefusal> {
        let Block { ours, theirs, weight, .. } = *block;
        self.allowance += (2.0 * MAX_ROSTER_STEPS as f64 * weight) as u64;
        let is_one_group = std::ptr::eq(ours, theirs);
        let attackers = ours.units.len() + if is_one_group { 0 } else { theirs.units.len() };
        let mut strike = |group: &Group, targets: &Group| {
            let strike = |&unit: &usize| self.strike(unit, targets, share / attackers as f64);
            group.units.iter().map(strike).collect::<Result<Vec<_>, _>>()
        };
        let by_ours = strike(ours, theirs)?;
        let by_theirs = if is_one_group { None } else { Some(strike(theirs, ours)?) };

        let (units, rules) = (self.roster.units(), &self.roster.rules);
        for (i, by_a) in by_ours.iter().enumerate() {
            let opponents = by_theirs.as_deref().unwrap_or_else(|| &by_ours[..=i]);
            for (j, by_b) in opponents.iter().enumerate() {
                let (a, b) = (ours.units[i], theirs.units[j]);
                let timelines = Sides { a: &by_a.timelines[j], b: &by_b.timelines[i] };
                let race = Race::new(Sides { a: &units[a], b: &units[b] }, timelines, rules);
                self.meter.spend(race.steps());
                let ending = race.finish();
                part.fights.push(&Pairing {
                    ending,
                    can_hurt: Sides { a: by_a.can_hurt, b: by_b.can_hurt },
                    hits_to_kill: Sides {
                        a: by_a.hits_to_kill.as_ref().map(|hits| hits[j]),
                        b: by_b.hits_to_kill.as_ref().map(|hits| hits[i]),
                    },
                });
                if a != b {
                    Tally::note(&mut part.tallies, Sides { a, b }, &ending);
                }
            }
        }
        Ok(())
    }

    fn strike(
        &mut self,
        unit: usize,
        targets: &Group,
        share: f64,
    ) -> Result<GroupDamage, RosterRefusal> {
        let (roster, units) = (self.roster, Sides { a: unit, b: targets.toughest() });
        let offense = self.offense(units)?;
        let steps = roster.steps(&offense, targets.units.len());
        self.allowance = (self.allowance.checked_sub(steps))
            .filter(|_| steps <= MAX_STEPS)
            .ok_or_else(|| roster.blame(units))?;
        let meter = &mut self.meter;
        meter.begin(share, steps);
        meter.spend(offense.preparation_steps());
        Ok(GroupDamage {
            timelines: offense.timelines(&targets.healths, meter),
            hits_to_kill: roster
                .counts_hits
                .then(|| offense.mean_hits_to_kill(&targets.healths, meter))
                .flatten(),
            can_hurt: offense.can_hurt(),
        })
    }

    /// [`Roster::offense`], without rolling the attack anew for each group.
    fn offense(&self, units: Sides<usize>) -> Result<Offense, RosterRefusal> {
        let Roster { rules, .. } = self.roster;
        let (attacker, target) = (&self.roster.units()[units.a], &self.roster.units()[units.b]);
        let few = || attacker.attack_values().filter(|values| values.len() <= MAX_ATTACKS_KEPT);
        let Some(attacks) = self.attacks[units.a].get_or_init(few) else {
            return self.roster.offense(units);
        };
        let damage = HitDamage::of_attacks(attacks.clone(), attacker, target, rules, Side::A)
            .map_err(|refusal| RosterRefusal::Pair { units, refusal })?;
        Ok(Offense::of_damage(damage, attacker, target, rules))
    }
}
