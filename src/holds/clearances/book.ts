import pLimit from "p-limit";
import { type Cursor, LOST_RECORD } from "../../core/sessions.js";
import type { Context } from "../context.js";

/** Long enough for a person to answer their client's own permission prompt. */
const LIFETIME_MS = 10 * 60_000;
const MAX_CLEARANCES = 2000;

/** Lets one call, which an earlier way in has decided, pass the next one. */
export interface Clearance {
  readonly id: string;
  /** The id of the first decision. */
  readonly decision: string;
  readonly from: "proxy" | "hook";
  readonly tool: string;
  readonly digest: string;
  readonly tidyDigest: string;
  readonly callId?: string;
  /** Good only for the call with this very id, which whoever asked for the decision could not choose. */
  readonly needsId: boolean;
  /** A person agreed to it, or will have if the call goes any further. */
  readonly isApproved: boolean;
  readonly createdAt: number;
}

type Line = Clearance | { readonly used: string };

const isLive = ({ createdAt }: Clearance): boolean => Math.abs(Date.now() - createdAt) < LIFETIME_MS;

/**
 * A tenant's clearances, as a log in the session store: it outlasts a restart, and its order says which of two gateways
 * used one first. A store that is away clears nothing, and the next way in then decides by itself.
 */
class Book {
  readonly #open = new Map<string, Clearance>();
  #cursor?: Cursor;
  readonly #inTurn = pLimit(1);

  constructor(private readonly context: Pick<Context, "sessions" | "tenant">) {}

  async list(): Promise<Clearance[]> {
    return (await this.#exchange()) ? [...this.#open.values()].filter(isLive) : [];
  }

  async add(clearance: Clearance): Promise<void> {
    await this.#exchange(clearance);
  }

  /** True for exactly one caller. */
  use({ id }: Clearance): Promise<boolean> {
    return this.#exchange({ used: id });
  }

  #exchange(line?: Line): Promise<boolean> {
    return this.#inTurn(() => this.#sync(line)).catch(() => false);
  }

  async #sync(line: Line | undefined): Promise<boolean> {
    const { sessions, tenant } = this.context;
    const key = { tenant: `${tenant}/wire`, session: "clearances" };
    const { records, cursor } = await sessions.exchange(
      key,
      this.#cursor,
      line ? [JSON.stringify(line)] : [],
      LIFETIME_MS,
    );
    if (cursor.generation !== this.#cursor?.generation) this.#open.clear();
    this.#cursor = cursor;
    for (const record of records) {
      // What was lost may have used any of them up.
      if (record === LOST_RECORD) this.#open.clear();
      else this.#apply(JSON.parse(record));
    }
    const isDone = !line || this.#apply(line);
    if (cursor.offset > 2 * MAX_CLEARANCES) {
      const kept = [...this.#open.values()].filter(isLive).slice(-MAX_CLEARANCES);
      await sessions.compact(
        key,
        cursor,
        kept.map((each) => JSON.stringify(each)),
      );
    }
    return isDone;
  }

  #apply(line: Line): boolean {
    if ("used" in line) return this.#open.delete(line.used);
    this.#open.set(line.id, line);
    return true;
  }
}

const books = new WeakMap<Context["common"], Map<string, Book>>();

export function bookOf({ common, sessions, tenant }: Context): Book {
  const tenants = books.get(common) ?? new Map<string, Book>();
  const book = tenants.get(tenant) ?? new Book({ sessions, tenant });
  books.set(common, tenants.set(tenant, book));
  return book;
}
