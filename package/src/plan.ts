import { type Query, answer, fault, keysOf, keysUnder } from "./link.js";

export type EventId = "hall-of-chief" | "svs" | "king-of-icefield" | "alliance-showdown";

/** Minutes, or a time such as `"9d 3h"`. */
export type Time = number | string;

type SpeedUp = `speedup-${"general" | "construction" | "research" | "training" | "learning"}`;
type Held =
  | `${"rare" | "epic" | "mythic"}-shard`
  | `${"common" | "advanced"}-mark`
  | ("gem" | "wheel" | "essence" | "widget" | "mithril" | "sigil" | "book")
  | ("fire-crystal" | "refined-crystal" | "crystal-shard")
  | ("alloy" | "polish" | "plans" | "amber" | "guides" | "designs" | "secrets");
/** Amounts to gather, troops that take no speed-ups, and power or score that is worked out already. */
type Planned =
  | ("meat" | "wood" | "coal" | "iron")
  | ("construction" | "research" | "troop-power" | "gear" | "charm" | "pet")
  | `troop-${number}`
  | `promote-${number}-${number}`;

export type Backpack = Partial<Record<SpeedUp, Time> & Record<Held | Planned, number>>;

/** A building to raise, or research. It is done whole on one day. */
export interface Job {
  /** A building of the tables such as `furnace`, or `research`, or `other`. */
  kind: string;
  name?: string;
  /** A level such as `21`, `"30-1"` or `"fc2-3"`. */
  from?: number | string;
  to?: number | string;
  /** This and the figures below replace the table's. */
  time?: Time;
  power?: number;
  crystals?: number;
  refined?: number;
}

export interface PlanRequest {
  /** `hall-of-chief` if left out. */
  event?: EventId;
  /** Of Hall of Chief: 1 for a state's second event, and 2, if left out, for every later one. */
  season?: 1 | 2;
  backpack: Backpack;
  /** By the day's id, such as `s2-3`, `svs-1`, `koi-4` or `as-6`. */
  targets?: Record<string, number>;
  /** The points that each day has already, by its id. */
  scored?: Record<string, number>;
  /** The first day that is still open. */
  today?: number;
  /** The level of the event's expert. */
  bonus?: number;
  /** The tier that speed-ups train. */
  train?: number;
  /** In percent. */
  trainingSpeed?: number;
  troopCap?: number;
  /** The camps' Fire Crystal level. */
  camp?: number;
  /** In percent. */
  buildingSpeed?: number;
  jobs?: Job[];
  /** The level of each piece, counted from 1. `"26-2"` is two steps past level 26. */
  gear?: (number | string)[];
  charms?: (number | string)[];
  /** Spend only what the targets need, and keep the rest for this event. */
  keepFor?: EventId;
}

export interface PlanStep {
  /** In the game's words. */
  text: string;
  /** Before any bonus. */
  points: number;
  /** What leaves the backpack, with speed-ups in minutes. */
  takes: Partial<Record<keyof Backpack, number>>;
}

export interface PlanDay {
  id: string;
  title: string;
  /** With what was scored already, and the bonus. */
  total: number;
  target: number | null;
  steps: PlanStep[];
}

export interface Plan {
  summary: string;
  total: number;
  targetsMet: number;
  /** With `keepFor`, what the rest would score in that event. */
  keptTotal: number | undefined;
  /** If not, the search was cut short. The plan is valid either way. */
  isProvenBest: boolean;
  days: PlanDay[];
}

/**
 * What to spend on which day of a Whiteout Survival event.
 *
 * @throws {InputError} If a value is out of range, or an item or a day is unknown.
 */
export function calculatePlan({ backpack, targets, scored, jobs = [], gear = [], charms = [], ...rest }: PlanRequest): Plan {
  const levels = (prefix: string, all: unknown[]): Query => all.map((level, slot) => [prefix + String(slot + 1), level]);
  const { summary, number, optional, plan } = answer("hall-of-chief/plan", [
    ...keysOf(rest),
    ...keysUnder("have.", backpack),
    ...keysUnder("target.", targets),
    ...keysUnder("scored.", scored),
    ...levels("own.gear", gear),
    ...levels("own.charm", charms),
    ...jobs.flatMap((job, index) => keysOf(job, `job${String(index + 1)}.`)),
  ]);
  const { days, isProvenBest } = plan as Pick<Plan, "days" | "isProvenBest">;
  // The page keeps other events' days for later. Here one can only be a mistake.
  const stray = Object.keys({ ...targets, ...scored }).find((id) => !days.some((day) => day.id === id));
  if (stray !== undefined) throw fault(stray, `This event has no such day. It has ${days.map((day) => day.id).join(", ")}.`);
  return { summary, total: number("total"), targetsMet: number("targets-met"), keptTotal: optional("kept-total"), isProvenBest, days };
}
