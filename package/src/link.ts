import { engine } from "./engine.js";

export interface FieldError {
  /** The field's key in links. */
  key: string;
  message: string;
}

/** What a page would show. */
export interface Answer {
  /** The headline figures, and the sentence that sums them up. */
  summary: string;
  /** Unrounded, by name. Chances run from 0 to 1. One that depends on an invalid field is absent. */
  results: Record<string, number | string>;
  errors: FieldError[];
  /** What in the link was not used, such as an unknown key. */
  notices: string[];
}

/** A typed function was given something that it cannot work with. */
export class InputError extends RangeError {
  override name = "InputError";

  constructor(
    message: string,
    readonly errors: FieldError[],
  ) {
    super(message);
  }
}

/**
 * Works out any Wartable link, given whole or from its `#` on. A bad value is listed in `errors`.
 *
 * @throws {Error} If the link names no page, is damaged, or is over 100 KB.
 */
export function calculateLink(link: string): Answer {
  if (typeof link !== "string" || link === "") throw new TypeError("The link must be a string, and not empty.");
  return JSON.parse(engine().answerLink(link)) as Answer;
}

/** A link's keys with their values. One that is `undefined` keeps its default. */
export type Query = [key: string, value: unknown][];

/** The options of an object as link keys: `critMultiplier` under `a.` is `a.crit-multiplier`. */
export function keysOf(options: object, prefix = ""): Query {
  const kebab = (name: string) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return Object.entries(options).map(([name, value]) => [prefix + kebab(name), value]);
}

/** The same where the names are already keys. */
export function keysUnder(prefix: string, values: object = {}): Query {
  return Object.entries(values).map(([name, value]) => [prefix + name, value]);
}

function written(key: string, value: unknown): string {
  if (typeof value === "boolean") return value ? "1" : "0";
  // What arithmetic leaves in the last digits, as in 1.1 * 100, is not meant.
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map((each) => written(key, each)).join(",");
  throw fault(key, "It must be a number, a string or a boolean.");
}

export function fault(key: string, message: string): InputError {
  return new InputError(`${key}: ${message}`, [{ key, message }]);
}

/** For callers whose types are not checked. */
export function requireAll(options: Record<string, unknown>): void {
  for (const [key, value] of Object.entries(options)) {
    if (value === undefined || value === null) throw fault(key, "It is required.");
  }
}

export interface Answered {
  summary: string;
  /** The result with this name, if the answer has it. */
  optional: (name: string) => number | undefined;
  number: (name: string) => number;
  plan: unknown;
}

/** Works out a page, and throws unless it has an answer and used every key. */
export function answer(route: string, query: Query): Answered {
  const given = query.filter(([, value]) => value !== undefined && value !== null);
  const search = new URLSearchParams(given.map(([key, value]) => [key, written(key, value)]));
  const outcome = JSON.parse(engine().answerQuery(route, search.toString())) as {
    answer: Answer;
    errors: FieldError[];
    isAnswered: boolean;
    plan: unknown;
  };
  const { summary, results } = outcome.answer;
  const { errors } = outcome;
  const faults = errors.map(({ key, message }) => `${key}: ${message}`);
  if (faults.length > 0 || !outcome.isAnswered) throw new InputError(faults.join("\n") || summary, errors);

  const optional = (name: string) => (typeof results[name] === "number" ? results[name] : undefined);
  const number = (name: string) => {
    const value = optional(name);
    if (value === undefined) throw new Error(`The answer has no ${name}: ${summary}`);
    return value;
  };
  return { summary, optional, number, plan: outcome.plan };
}
