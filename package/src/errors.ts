import type { FieldError } from "./generated/bindings.js";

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
