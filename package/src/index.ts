export * from "./battle.js";
export * from "./dice.js";
export * from "./events.js";
export { type Answer, type FieldError, InputError, calculateLink } from "./link.js";
export * from "./plan.js";
