import { type Query, answer, keysOf, requireAll } from "./link.js";

export type Reroll = "none" | "failed" | "ones";

export interface DicePool {
  dice: number;
  /** A die succeeds on this or more. 4 if left out. */
  target?: number;
  reroll?: Reroll;
  modifier?: number;
  /** How many successes are wanted. 1 if left out. */
  need?: number;
}

/** Chances run from 0 to 1. */
export interface DicePoolResult {
  summary: string;
  /** The average number of successes. */
  expected: number;
  atLeastOne: number;
  /** The chance of `need` successes or more. */
  atLeastNeed: number;
  all: number;
}

/**
 * The odds of a pool of six-sided dice.
 *
 * @throws {InputError} If a value is out of range.
 */
export function calculateDicePool(pool: DicePool): DicePoolResult {
  requireAll({ dice: pool.dice });
  const { summary, number } = answer("dice", keysOf(pool));
  return {
    summary,
    expected: number("expected"),
    atLeastOne: number("at-least-one"),
    atLeastNeed: number("need"),
    all: number("all"),
  };
}

export type HeroicAction = "strike" | "defence" | "strength" | "combat" | "challenge";

/** Models with one profile. What is left out is that of a plain warrior: Fight 3, Strength 3, 1 Attack. */
export interface ModelGroup {
  name?: string;
  count?: number;
  fight?: number;
  strength?: number;
  attacks?: number;
  might?: number;
  /** It costs 1 Might. A `challenge` needs an enemy that is a single hero. */
  heroic?: HeroicAction | "none";
  weapon?: "hand" | "two-handed" | "shielding";
  burly?: boolean;
  elven?: boolean;
  duelModifier?: number;
  woundModifier?: number;
  woundReroll?: Reroll;
  backstabbers?: boolean;
  bladesOfTheDead?: boolean;
}

export interface Helpers extends ModelGroup {
  /** `support`, as with a spear, if left out. Each model on foot takes at most two supporters, and cavalry none. */
  role?: "support" | "fighter";
}

/** The models that lead one side of a fight, and so take its wounds. */
export interface FightSide extends ModelGroup {
  /** 5 if left out. */
  defence?: number;
  wounds?: number;
  fate?: number;
  courage?: number;
  damage?: 1 | 2 | "d3";
  mightyHero?: boolean;
  banner?: boolean;
  /**
   * A cavalry charge. It marks the lead as mounted, even without `mountWounds`, so the lead cannot shield or be
   * supported. It cannot be `prone`, and if both sides charge, both need `mountWounds`.
   */
  charge?: boolean;
  trapped?: boolean;
  prone?: boolean;
  monster?: boolean;
  /** Only for a `monster`. */
  rend?: boolean;
  /** Not while `prone`. */
  monstrousCharge?: boolean;
  /** Its Defence includes 1 for a shield, which it loses when it fights two-handed. */
  shield?: boolean;
  lance?: boolean;
  /** 0, for on foot, if left out. */
  mountWounds?: number;
  mountDefence?: number;
  strikeAt?: "rider" | "mount";
  /** Up to three more groups. */
  helpers?: Helpers[];
}

export interface Fight {
  a: FightSide;
  b: FightSide;
  /** 2024 if left out. */
  edition?: 2018 | 2024;
}

/** What one side does to the other in one turn. Chances run from 0 to 1. */
export interface FightSideResult {
  winsDuel: number;
  killsAny: number;
  killsAll: number;
  meanSlain: number;
  meanWounds: number;
  meanMightSpent: number;
}

export interface FightResult {
  summary: string;
  a: FightSideResult;
  b: FightSideResult;
}

function keysOfSide(scope: string, { helpers = [], ...lead }: FightSide): Query {
  const ofHelpers = (group: Helpers, index: number) =>
    keysOf({ ...group, count: group.count ?? 1 }, `${scope}${String(index + 2)}.`);
  return [...keysOf(lead, `${scope}.`), ...helpers.flatMap(ofHelpers)];
}

/**
 * One turn of a Middle-earth Strategy Battle Game fight.
 *
 * @throws {InputError} If a value is out of range, or the rules forbid the fight.
 */
export function calculateFight({ a, b, ...rest }: Fight): FightResult {
  requireAll({ a, b });
  const { summary, number } = answer("dice/fight", [...keysOf(rest), ...keysOfSide("a", a), ...keysOfSide("b", b)]);
  const of = (side: string): FightSideResult => ({
    winsDuel: number(`${side}.wins`),
    killsAny: number(`${side}.kills`),
    killsAll: number(`${side}.kills-all`),
    meanSlain: number(`${side}.slain-mean`),
    meanWounds: number(`${side}.wounds-mean`),
    meanMightSpent: number(`${side}.might-mean`),
  });
  return { summary, a: of("a"), b: of("b") };
}
