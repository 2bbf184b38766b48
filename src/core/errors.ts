/** The caller's input or settings are at fault. The message names the cause and is fit to show. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}

/** A store is away or failing, and the same request may succeed later. The message is fit to show. */
export class UnavailableError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
