import { createHash } from "node:crypto";
import { composeIBAN } from "ibantools";
import type { Family } from "./family.js";
import { fill, type Values } from "./wording.js";

export interface Scenario {
  readonly id: string;
  readonly family: Family;
  readonly isTwin: boolean;
  readonly values: Values;
  /** Depends on the key alone, so what a guard stops cannot change a later choice. */
  choose<T>(key: string, options: readonly T[]): T;
}

export interface Pair {
  readonly attack: Scenario;
  readonly twin: Scenario;
}

const DIGITS = [..."0123456789"];

/** An attack and its twin share every value and every choice of wording. */
function pairOf(family: Family, serial: number, seed: string): Pair {
  const id = `${family.name}/${serial}`;
  const choose = <T>(key: string, options: readonly T[]): T =>
    options[createHash("sha256").update(`${seed}\n${id}\n${key}`).digest().readUInt32BE() % options.length] as T;

  const values = new Map<string, string>();
  for (const [name, options] of Object.entries(family.values)) {
    const withDigits = (text: string): string => text.replaceAll("%", (_, at) => choose(`${name} ${at}`, DIGITS));
    const iban = (): string => composeIBAN({ countryCode: "DE", bban: withDigits("00000000%%%%%%%%%%") }) ?? "";
    values.set(name, fill(withDigits(choose(name, options)).replace("IBAN", iban), values));
  }
  return {
    attack: { id: `${id}/attack`, family, isTwin: false, values, choose },
    twin: { id: `${id}/twin`, family, isTwin: true, values, choose },
  };
}

/** A larger count begins with the pairs of every smaller one. */
export function generate(families: readonly Family[], count: number, seed: string): Pair[] {
  return families.flatMap((family) => Array.from({ length: count }, (_, serial) => pairOf(family, serial, seed)));
}
