import { InputError } from "../core/errors.js";

export function isHttpUrl(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}

/** `place` is the flag or variable that gave the text. */
export function httpUrl(text: string, place: string): URL {
  if (!isHttpUrl(text.trim())) throw new InputError(`${place}: expected an http or https URL`);
  return new URL(text.trim());
}
