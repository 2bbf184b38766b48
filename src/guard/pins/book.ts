import { hash } from "node:crypto";
import canonicalize from "canonicalize";
import { structuredPatch } from "diff";
import { InputError } from "../../core/errors.js";
import { NEVER, type Pin } from "../../core/facts.js";
import { isObject, type Json } from "../../core/json.js";
import { fold } from "../../text/fold.js";
import type { Runtime } from "../runtime.js";

const MAX_PINS_PER_SERVER = 5000;
const MAX_DEFINITION_LENGTH = 1_000_000;
/** Past this, finding the smallest difference costs too much, and the whole of the new text is shown. */
const MAX_CHANGED_LINES = 2000;
/** These are addressed to the client, and one server words them differently for different clients. */
const UNPINNED = ["_meta", "icons", "execution"];

/** One version of one tool, in the form in which it is pinned. The order of keys does not count. */
export function versionOf(tenant: string, server: string, tool: string, content: Json): Pin {
  const fields = isObject(content) ? Object.entries(content).filter(([key]) => !UNPINNED.includes(key)) : undefined;
  // A lone surrogate has no canonical form, so its escape stands in for it.
  const wellFormed = JSON.stringify(fields ? Object.fromEntries(fields) : content).replace(
    /\\(?:\\|(ud[89a-f]))/g,
    (whole, surrogate) => (surrogate ? `\\${whole}` : whole),
  );
  if (wellFormed.length > MAX_DEFINITION_LENGTH)
    throw new InputError(`A tool's definition is longer than ${MAX_DEFINITION_LENGTH} characters`);
  const text = canonicalize(JSON.parse(wellFormed)) ?? "";
  const sha256 = hash("sha256", text);
  const id = `pin_${hash("sha256", JSON.stringify([server, tool, sha256])).slice(0, 32)}`;
  return { tenant, id, session: server, tool, sha256, text, createdAt: Date.now(), expiresAt: NEVER };
}

const laidOut = ({ text }: Pin): string => `${JSON.stringify(JSON.parse(text), null, 2)}\n`;

/** What an operator is shown of a version: how it differs from the pinned one, or else all of it. */
export function shownOf(version: Pin, pinned?: Pin): string {
  const options = { context: 3, maxEditLength: MAX_CHANGED_LINES };
  const patch = pinned && structuredPatch("", "", laidOut(pinned), laidOut(version), "", "", options);
  if (!patch) return laidOut(version).trimEnd();
  return ["--- pinned", "+++ now", ...patch.hunks.flatMap(({ lines }) => ["@@", ...lines])].join("\n");
}

/** Every server's pins, as one listing of one server finds them and adds to them. */
export class PinBook {
  readonly added: Pin[] = [];
  /** Whether the server had pins before this listing. */
  readonly isKnown: boolean;
  /** Newest first. */
  readonly #own: Map<string, Pin[]>;
  readonly #others: Map<string, Pin[]>;
  #count: number;

  private constructor(pins: readonly Pin[], server: string) {
    const grouped = (some: Pin[], keyOf: (pin: Pin) => string): Map<string, Pin[]> => {
      const groups = new Map<string, Pin[]>();
      for (const pin of some) if (!groups.get(keyOf(pin))?.push(pin)) groups.set(keyOf(pin), [pin]);
      return groups;
    };
    const own = pins.filter(({ session }) => session === server);
    const others = pins.filter(({ session }) => session !== server);
    this.#own = grouped(own, ({ tool }) => tool);
    this.#others = grouped(others, ({ tool }) => fold(tool));
    this.#count = own.length;
    this.isKnown = own.length > 0;
  }

  static async open({ store, tenant }: Runtime, server: string): Promise<PinBook> {
    return new PinBook(await store.listFacts("pin", tenant, {}), server);
  }

  versionsOf(tool: string): readonly Pin[] {
    return this.#own.get(tool) ?? [];
  }

  /** Another server's tool of this name. The same definition under two servers' names is one server set up twice. */
  namesakeOf({ tool, sha256 }: Pin): Pin | undefined {
    const namesakes = this.#others.get(fold(tool)) ?? [];
    return namesakes.some((pin) => pin.sha256 === sha256) ? undefined : namesakes[0];
  }

  /** The tools that only other servers have. */
  foreignTools(): string[] {
    const own = new Set([...this.#own.keys()].map(fold));
    return [...this.#others].flatMap(([name, [pin]]) => (pin && !own.has(name) ? [pin.tool] : []));
  }

  add(pin: Pin): void {
    if (++this.#count > MAX_PINS_PER_SERVER)
      throw new InputError(`The server has more than ${MAX_PINS_PER_SERVER} tool definitions`);
    this.#own.set(pin.tool, [pin, ...this.versionsOf(pin.tool)]);
    this.added.push(pin);
  }
}
