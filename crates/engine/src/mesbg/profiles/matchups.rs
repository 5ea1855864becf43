//! Each model of one army against each of another, for one turn.

use serde::{Deserialize, Serialize};

use super::{combatant::Combatant, missile::Missile};
use crate::{
    Side, Sides,
    mesbg::{Attack, Edition, Fight, Group, Might, Outcome, RuleViolation, Shooting, Shots},
    probability::Chance,
    progress::Progress,
};

/// Identical models in an army.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Unit {
    /// How many there are.
    pub count: Shots,
    /// What each is.
    pub combatant: Combatant,
}

impl Unit {
    /// `count` of `combatant`.
    #[must_use]
    pub const fn new(count: Shots, combatant: Combatant) -> Self {
        Self { count, combatant }
    }
}

/// Two armies, to be compared one model against one.
///
/// ```
/// use wartable_engine::Sides;
/// use wartable_engine::mesbg::profiles::{Combatant, Matchups, Unit};
/// use wartable_engine::mesbg::Shots;
///
/// let costing = |points| {
///     let mut warrior = Combatant::default();
///     warrior.points = points;
///     vec![Unit::new(Shots::MIN, warrior)]
/// };
/// let results = Matchups::new(Sides { a: costing(6), b: costing(12) }).play(|_| ())?;
/// // Each slays the other one time in six.
/// assert!((results.trades[0][0].points - 1.0).abs() < 1e-12);
/// # Ok::<(), wartable_engine::mesbg::RuleViolation>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Matchups {
    /// The rules that apply.
    pub edition: Edition,
    /// Who is compared.
    pub armies: Sides<Vec<Unit>>,
    /// The side whose models charged, on foot too.
    pub charging: Option<Side>,
    /// Whether heroes keep their Might. Otherwise they spend what helps.
    pub saves_might: bool,
}

/// One turn of one model of side A against one of side B.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Trade {
    /// A's chance to win the duel.
    pub wins: Chance,
    /// A's chance to slay.
    pub kills: Chance,
    /// A's chance to be slain.
    pub dies: Chance,
    /// The share of B's Wounds that A takes times B's points, less the same for A, on average.
    pub points: f64,
    /// What each does if it wins. A monster makes the attack that does the most wounds.
    pub attacks: Sides<Attack>,
}

/// How one unit fares against the whole of the other army.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Worth {
    /// The enemy unit against which it trades the most points.
    pub best_target: usize,
    /// The enemy unit against which it trades the fewest.
    pub worst_target: usize,
    /// The points that it trades in a turn against an enemy model picked at random.
    pub points_per_turn: f64,
    /// How many such turns earn its own cost, if it gains by them.
    pub turns_to_pay: Option<f64>,
}

/// What [`Matchups::play`] finds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Results {
    /// By A's unit, and then by B's.
    pub trades: Vec<Vec<Trade>>,
    /// For each unit. It is empty if the other army is.
    pub worth: Sides<Vec<Worth>>,
    /// For each unit, the chance that its shots slay one model of each enemy unit. Without bows, that is empty.
    pub volleys: Sides<Vec<Vec<Chance>>>,
}

impl Matchups {
    /// In the latest edition, with nobody charging and heroes spending Might.
    #[must_use]
    pub fn new(armies: Sides<Vec<Unit>>) -> Self {
        Self { edition: Edition::default(), armies, charging: None, saves_might: false }
    }

    /// The two models as they meet, with their effects, and the charge and Might as they are set.
    #[must_use]
    pub fn opponents(&self, units: Sides<&Unit>) -> Sides<Combatant> {
        Sides::from_fn(|side| {
            let mut own = units[side].combatant.clone();
            *own.force.traits_mut(Group::Lead) = own.traits();
            let charges = self.charging == Some(side);
            own.force.charged = charges;
            own.force.charge = charges && own.force.mount.is_some();
            own.force.monstrous_charge = charges && own.has_monstrous_charge;
            if self.saves_might {
                own.force.might = Might::MIN;
            }
            own
        })
    }

    /// All the shots of a unit that stood still, at one model in the open. It is `None` without bows.
    #[must_use]
    pub fn volley(&self, shooters: &Unit, target: &Unit) -> Option<Shooting> {
        let Unit { count, combatant } = shooters;
        let bow = combatant.bow?;
        let with = |missile: &Missile| Shooting {
            edition: self.edition,
            ..combatant.shooting(*count, missile, &target.combatant)
        };
        Some(match combatant.missiles.iter().find(|missile| missile.is_bow) {
            Some(missile) => with(missile),
            // A combatant that was made by hand may have only the bow's figures.
            None => Shooting {
                wound_reroll: bow.wound_reroll,
                ..with(&Missile::new(String::new(), bow.shoot, bow.strength))
            },
        })
    }

    /// Works out every pair.
    ///
    /// # Errors
    ///
    /// If the rules forbid some combatant's force.
    pub fn play(&self, mut progress: impl FnMut(f64)) -> Result<Results, RuleViolation> {
        self.play_with(&mut Progress::new(&mut progress))
    }

    fn play_with(&self, progress: &mut Progress) -> Result<Results, RuleViolation> {
        let mut trades = Vec::new();
        for (index, a) in self.armies.a.iter().enumerate() {
            progress.report(index as f64 / self.armies.a.len() as f64);
            trades.push(
                self.armies
                    .b
                    .iter()
                    .map(|b| self.trade(Sides { a, b }))
                    .collect::<Result<_, _>>()?,
            );
        }
        let worth = Sides::from_fn(|side| {
            (0..self.armies[side].len())
                .filter_map(|unit| self.worth(side, unit, &trades))
                .collect()
        });
        let volleys = Sides::from_fn(|side| {
            let kills = |shooters| {
                let volleys = self.armies[side.other()]
                    .iter()
                    .filter_map(|target| self.volley(shooters, target));
                volleys.map(|volley| volley.slain().at_least(1)).collect()
            };
            self.armies[side].iter().map(kills).collect()
        });
        Ok(Results { trades, worth, volleys })
    }

    fn trade(&self, units: Sides<&Unit>) -> Result<Trade, RuleViolation> {
        let models = self.opponents(units);
        let mut fight = Fight {
            edition: self.edition,
            sides: Sides::from_fn(|side| models[side].force.clone()),
        };
        let options = Sides::from_fn(|side| models[side].abilities.attacks(&fight, side));
        // What one side does when it wins has no bearing on the other's outcome, so both try an attack at once.
        let mut resolve = |option: usize| {
            let attacks =
                Sides::from_fn(|side| options[side].get(option).copied().unwrap_or_default());
            (fight.sides.a.attack, fight.sides.b.attack) = (attacks.a, attacks.b);
            fight.resolve(|_| ()).map(|outcomes| (attacks, outcomes))
        };
        let (mut attacks, mut best): (_, Sides<Outcome>) = resolve(0)?;
        for option in 1..options.a.len().max(options.b.len()) {
            let (tried, outcomes) = resolve(option)?;
            for side in Side::BOTH.into_iter().filter(|&side| option < options[side].len()) {
                if outcomes[side].wounds.mean() > best[side].wounds.mean() + 1e-12 {
                    (attacks[side], best[side]) = (tried[side], outcomes[side].clone());
                }
            }
        }
        let taken = |side: Side| {
            let victim = &models[side.other()];
            best[side].wounds.mean() / f64::from(victim.force.wounds.get())
                * f64::from(victim.points)
        };
        Ok(Trade {
            wins: best.a.wins,
            kills: best.a.kills(),
            dies: best.b.kills(),
            points: taken(Side::A) - taken(Side::B),
            attacks,
        })
    }

    fn worth(&self, side: Side, unit: usize, trades: &[Vec<Trade>]) -> Option<Worth> {
        let enemies = &self.armies[side.other()];
        let points = |enemy: usize| match side {
            Side::A => trades[unit][enemy].points,
            Side::B => -trades[enemy][unit].points,
        };
        let count = |enemy: usize| f64::from(enemies[enemy].count.get());
        let (places, by_points) = (0..enemies.len(), |&one: &usize, &other: &usize| {
            points(one).total_cmp(&points(other))
        });
        let total: f64 = places.clone().map(|enemy| points(enemy) * count(enemy)).sum();
        let points_per_turn = total / places.clone().map(count).sum::<f64>();
        let cost = f64::from(self.armies[side][unit].combatant.points);
        Some(Worth {
            best_target: places.clone().rev().max_by(by_points)?,
            worst_target: places.min_by(by_points)?,
            points_per_turn,
            turns_to_pay: (points_per_turn > 1e-9).then(|| cost / points_per_turn),
        })
    }
}
