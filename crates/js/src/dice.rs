//! `calculateDicePool` and `calculateFight`.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wartable_dice::{
    fight::{self, FightCalculator},
    pool::{self, PoolCalculator},
};
use wartable_engine::{Sides, mesbg};
use wasm_bindgen::prelude::*;

use crate::{
    members::Members,
    request::{Request, Words, require, to_js},
};

#[derive(Tsify)]
#[tsify(type = r#""none" | "failed" | "ones""#)]
pub struct Reroll;

#[derive(Tsify)]
pub struct DicePool {
    pub dice: u32,
    /// A die succeeds on this or more. 4 if left out.
    #[tsify(optional)]
    pub target: u32,
    #[tsify(optional)]
    pub reroll: Reroll,
    #[tsify(optional)]
    pub modifier: i32,
    /// How many successes are wanted. 1 if left out.
    #[tsify(optional)]
    pub need: u32,
}

/// Chances run from 0 to 1.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DicePoolResult {
    #[serde(flatten)]
    words: Words,
    /// The average number of successes.
    expected: f64,
    at_least_one: f64,
    /// The chance of `need` successes or more.
    at_least_need: f64,
    all: f64,
}

#[wasm_bindgen]
pub fn calculate_dice_pool(pool: Ts<DicePool>) -> Result<Ts<DicePoolResult>, JsValue> {
    let (pool, mut request) = (Members::of(pool)?, Request::new(&pool::MODE));
    require(&pool, &["dice"])?;
    request.set_options("", &pool)?;
    let (words, (expected, [at_least_one, at_least_need, all])) = request
        .finish::<PoolCalculator, _>(|input, pool::Outcome { roll, .. }| {
            let counts = [1, input.need?.count(), roll.pool.dice.count()];
            Some((roll.expected, counts.map(|count| roll.successes.at_least(count).value())))
        })?;
    to_js(&DicePoolResult { words, expected, at_least_one, at_least_need, all })
}

#[derive(Tsify)]
#[tsify(type = r#""strike" | "defence" | "strength" | "combat" | "challenge""#)]
pub struct HeroicAction;

/// Models with one profile. What is left out is that of a plain warrior: Fight 3, Strength 3, 1 Attack.
#[derive(Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct ModelGroup {
    pub name: String,
    pub count: u32,
    pub fight: u32,
    pub strength: u32,
    pub attacks: u32,
    pub might: u32,
    /// It costs 1 Might. A `challenge` needs an enemy that is a single hero of no lower `tier`. A supporter calls none.
    #[tsify(type = r#"HeroicAction | "none""#)]
    pub heroic: String,
    #[tsify(type = r#""unknown" | "independent" | "minor" | "fortitude" | "valour" | "legend""#)]
    pub tier: String,
    #[tsify(type = r#""hand" | "two-handed" | "shielding""#)]
    pub weapon: String,
    /// It has no one-handed weapon, so `weapon` must be another.
    pub two_handed_only: bool,
    pub burly: bool,
    pub elven: bool,
    pub duel_modifier: i32,
    pub wound_modifier: i32,
    pub wound_reroll: Reroll,
    pub backstabbers: bool,
    pub blades_of_the_dead: bool,
}

#[derive(Tsify)]
#[serde(default)]
pub struct Helpers {
    #[serde(flatten)]
    pub group: ModelGroup,
    /// `support`, as with a spear, if left out. Each model on foot takes at most two supporters, and cavalry none.
    #[tsify(type = r#""support" | "fighter""#)]
    pub role: String,
}

/// The models that lead one side of a fight, and so take its wounds.
#[derive(Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct FightSide {
    #[serde(flatten)]
    pub group: ModelGroup,
    /// 5 if left out.
    pub defence: u32,
    pub wounds: u32,
    pub fate: u32,
    pub courage: u32,
    #[tsify(type = r#"1 | 2 | "d3""#)]
    pub damage: String,
    pub mighty_hero: bool,
    /// It accepts the enemy's `challenge`, for the same gains at no cost.
    pub accepts: bool,
    pub banner: bool,
    /// The `banner` is its own, and so is lost if it is `prone`.
    pub bears_banner: bool,
    /// Its Defence includes 1 for a Shieldwall, which it loses if it is `prone`.
    pub shieldwall: bool,
    /// A cavalry charge. It marks the lead as mounted, even without `mountWounds`, so the lead cannot shield or be
    /// supported. It cannot be `prone`, and if both sides charge, both need `mountWounds`.
    pub charge: bool,
    pub trapped: bool,
    pub prone: bool,
    pub monster: bool,
    /// Only for a `monster`, which may have one of `rend`, `hurl` and `special`.
    pub rend: bool,
    /// Only against a lower Strength.
    pub hurl: bool,
    /// It makes the attack that the other `special` options describe.
    pub special: bool,
    /// Whom that attack hits: one model, one until a roll fails, every opponent, or one swung at others.
    #[tsify(type = r#""none" | "one" | "repeated" | "every" | "swung""#)]
    pub special_at: String,
    /// 6 if left out.
    pub special_strength: u32,
    /// On each model, from 1 to 3.
    pub special_hits: u32,
    /// A roll that wounds whatever the Defence, in place of a Strength.
    #[tsify(type = r#""strength" | 2 | 3 | 4 | 5 | 6"#)]
    pub special_roll: String,
    /// An unsaved hit slays.
    pub special_slays: bool,
    /// It is only for a model on a 25 mm base.
    pub special_small: bool,
    /// Not while `prone`.
    pub monstrous_charge: bool,
    /// Its Defence includes 1 for a shield, which it loses when it fights two-handed.
    pub shield: bool,
    pub lance: bool,
    /// 0, for on foot, if left out.
    pub mount_wounds: u32,
    pub mount_defence: u32,
    /// A Rend can go at the mount only if this is given.
    pub mount_strength: u32,
    /// Its own, if that is lower than its mount's. It counts for a Rend once it is thrown.
    pub rider_strength: u32,
    #[tsify(type = r#""rider" | "mount""#)]
    pub strike_at: String,
    /// Up to three more groups.
    pub helpers: Vec<Helpers>,
}

#[derive(Tsify)]
pub struct Fight {
    pub a: FightSide,
    pub b: FightSide,
    /// 2024 if left out.
    #[tsify(optional, type = "2018 | 2024")]
    pub edition: u32,
}

/// What one side does to the other in one turn. Chances run from 0 to 1.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FightSideResult {
    wins_duel: f64,
    kills_any: f64,
    kills_all: f64,
    mean_slain: f64,
    mean_wounds: f64,
    mean_might_spent: f64,
}

impl From<&mesbg::Outcome> for FightSideResult {
    fn from(odds: &mesbg::Outcome) -> Self {
        Self {
            wins_duel: odds.wins.value(),
            kills_any: odds.kills().value(),
            kills_all: odds.kills_all.value(),
            mean_slain: odds.slain.mean(),
            mean_wounds: odds.wounds.mean(),
            mean_might_spent: odds.might_spent,
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct FightResult {
    #[serde(flatten)]
    words: Words,
    a: FightSideResult,
    b: FightSideResult,
}

#[wasm_bindgen]
pub fn calculate_fight(fight: Ts<Fight>) -> Result<Ts<FightResult>, JsValue> {
    let (mut fight, mut request) = (Members::of(fight)?, Request::new(&fight::MODE));
    require(&fight, &["a", "b"])?;
    let sides = [("a", fight.take("a")?), ("b", fight.take("b")?)];
    request.set_options("", &fight)?;
    for (scope, mut lead) in sides {
        let helpers = lead.take_list("helpers")?;
        request.set_options(&format!("{scope}."), &lead)?;
        // The lead is a side's first group. On the page, the others start with no models.
        for (number, group) in (2..).zip(helpers) {
            let group = Members::of(group)?;
            request.set_options(&format!("{scope}{number}."), &group)?;
            if group.get("count")?.is_none() {
                request.set(format!("{scope}{number}.count"), &1.into())?;
            }
        }
    }
    let (words, (a, b)) = request.finish::<FightCalculator, _>(|_, outcome| {
        let Sides { a, b } = outcome.turn?.ok()?;
        Some((a.into(), b.into()))
    })?;
    to_js(&FightResult { words, a, b })
}
