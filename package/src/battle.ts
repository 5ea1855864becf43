import { type Query, answer, fault, keysOf, keysUnder, requireAll } from "./link.js";

/** A number or a plain sum such as `"100 / 3"`, which are rounded to six decimals, or a formula of `level` such as `"20 + 4 * level"`. */
export type Stat = number | string;

export interface Fighter {
  name?: string;
  /** 100 if left out. */
  health?: Stat;
  /** It may also be dice, such as `"2d6+1"`, or a range, such as `"10-15"`. */
  attack?: Stat;
  defense?: Stat;
  /** Damage varies by up to this much, either way. */
  spread?: Stat;
  /** In percent. 100 if left out. */
  hit?: Stat;
  /** In percent. */
  crit?: Stat;
  critMultiplier?: Stat;
  /** In each round. */
  strikes?: Stat;
  /** The faster fighter strikes first. */
  speed?: Stat;
  poison?: Stat;
  /** In percent. */
  poisonChance?: Stat;
  /** Any further stats for your formulas, by names in lower case. `hp`, `atk` and `def` are taken. */
  stats?: Record<string, Stat>;
}

export interface Battle {
  a: Fighter;
  b: Fighter;
  /** How attack and defense make damage. `subtract` if left out. */
  formula?: "subtract" | "ratio" | "armor" | "percent";
  /**
   * Your own formula in its place, such as `"a.attack * 4 - b.defense * 2"`. In a formula, `a` is whoever
   * strikes and `b` is their target, so both fighters need every stat that it names.
   */
  damage?: string;
  /** Such as `"d20 + a.bonus >= b.ac"`. */
  toHit?: string;
  /** The defense that halves damage in the `armor` formula. */
  k?: number;
  minDamage?: number;
  /** The round limit. 100 if left out. */
  rounds?: number;
  /** Who strikes first at equal speed. */
  first?: "together" | "coin";
  level?: number;
}

/** Chances run from 0 to 1, and the four add up to 1. */
export interface BattleResult {
  summary: string;
  aWins: number;
  bWins: number;
  bothFall: number;
  /** Neither has fallen at the round limit. */
  bothStand: number;
  meanRounds: number;
}

function keysOfFighter(scope: string, { stats, ...fighter }: Fighter): Query {
  // 12 * 1.1 is 13.200000000000001, which has more digits than a stat takes.
  const tidy = (value: unknown) => (typeof value === "number" ? Number(value.toFixed(6)) : value);
  const query = [...keysOf(fighter, `${scope}.`), ...keysUnder(`${scope}.stat.`, stats)];
  return query.map(([key, value]) => [key, tidy(value)]);
}

/**
 * A fight to the end between two fighters of your own game, counted exactly.
 *
 * @throws {InputError} If a value or a formula is invalid, or the fight is too much work.
 */
export function calculateBattle({ a, b, ...rules }: Battle): BattleResult {
  requireAll({ a, b });
  if (rules.damage !== undefined && rules.formula !== undefined) throw fault("formula", "Give it or damage, and not both.");
  if (rules.k !== undefined && rules.formula !== "armor") throw fault("k", "It is only for the armor formula.");
  const formula = rules.damage === undefined ? rules.formula : "custom";
  const query = [...keysOf({ ...rules, formula }), ...keysOfFighter("a", a), ...keysOfFighter("b", b)];
  const { summary, number } = answer("battle/fight", query);
  return {
    summary,
    aWins: number("a.wins"),
    bWins: number("b.wins"),
    bothFall: number("both-fall"),
    bothStand: number("both-stand"),
    meanRounds: number("rounds-mean"),
  };
}
