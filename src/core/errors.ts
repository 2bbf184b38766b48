/** The caller's input or settings are at fault. The message names the cause and is fit to show. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}

/** A store is away or failing, and the same request may succeed later. The message is fit to show. */
export class UnavailableError extends Error {}

/** There was no time to read a text. Nothing was decided about it, and the work that was done is kept for a retry. */
export class BusyError extends Error {
  override readonly name: string = "BusyError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
