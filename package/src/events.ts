import { engine } from "./engine.js";

/** How often each action was done: day id → action text → count. What is left out, or `null`, is 0. */
export type Usage = Record<string, Record<string, number | null | undefined> | null | undefined>;

export interface Score {
  base: number;
  bonus: number;
  total: number;
}

export interface ScoreLine {
  action: string;
  points: number;
  count: number;
  subtotal: number;
}

export interface DayScore extends Score {
  day: string;
  name: string;
  /** Every row of the day, used or not. */
  lines: ScoreLine[];
}

export interface EventResult {
  days: DayScore[];
  event: Score;
}

export type SvsPhase = "preparation" | "battle";

export interface SvsResult extends EventResult {
  valeriaBonusPercent: number;
  days: (DayScore & { phase: SvsPhase })[];
  preparation: Score;
  battle: Score;
}

export interface AllianceShowdownResult extends EventResult {
  dawnHymnBonusPercent: number;
}

interface Scored extends EventResult {
  phases: [string, Score][];
  bonus_percent: number;
}

function expertLevel(name: string, level: unknown): number {
  if (level === undefined) return 0;
  if (typeof level === "number" && Number.isInteger(level) && level >= 1 && level <= 10) return level;
  throw new RangeError(`${name} must be a whole number from 1 to 10`);
}

function score(event: string, usage: Usage, level = 0): Scored {
  // JSON writes NaN as null, which the engine reads as a bad count.
  const count = (value: unknown) => (typeof value === "number" ? value : value === null || value === undefined ? 0 : NaN);
  const days = Object.entries(usage).map(([day, counts]) => [
    day,
    Object.entries(counts ?? {}).map(([action, value]) => [action, count(value)]),
  ]);
  const outcome = JSON.parse(engine().scoreEvent(event, JSON.stringify(days), level)) as
    | { score: Scored }
    | { error: string }
    | { rangeError: string };
  if ("error" in outcome) throw new Error(outcome.error);
  if ("rangeError" in outcome) throw new RangeError(outcome.rangeError);
  return outcome.score;
}

/**
 * Scores all 13 days, `s1-1` to `s2-7`.
 *
 * @throws {Error} For an unknown day, or an action that its day lacks.
 * @throws {RangeError} For a count that is not a number from 0 to 10¹⁰.
 */
export function calculateHallOfChief(usage: Usage = {}): EventResult {
  const { days, event } = score("hall-of-chief", usage);
  return { days, event };
}

/** Scores days `1` to `7`. It throws as {@link calculateHallOfChief} does. */
export function calculateKingOfIcefield(usage: Usage = {}): EventResult {
  const { days, event } = score("king-of-icefield", usage);
  return { days, event };
}

/** Scores days `1` to `5` and `Battle`. It throws as {@link calculateHallOfChief} does, and for a level outside 1 to 10. */
export function calculateSvs(usage: Usage = {}, { valeriaLevel }: { valeriaLevel?: number } = {}): SvsResult {
  const scored = score("svs", usage, expertLevel("valeriaLevel", valeriaLevel));
  const { preparation, battle } = Object.fromEntries(scored.phases) as Record<SvsPhase, Score>;
  const days = scored.days as SvsResult["days"];
  return { valeriaBonusPercent: scored.bonus_percent, days, preparation, battle, event: scored.event };
}

/** Scores days `1` to `5` and `6-7`. It throws as {@link calculateSvs} does. */
export function calculateAllianceShowdown(
  usage: Usage = {},
  { dawnHymnLevel }: { dawnHymnLevel?: number } = {},
): AllianceShowdownResult {
  const { bonus_percent, days, event } = score("alliance-showdown", usage, expertLevel("dawnHymnLevel", dawnHymnLevel));
  return { dawnHymnBonusPercent: bonus_percent, days, event };
}
