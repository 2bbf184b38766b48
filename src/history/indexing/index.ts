import pLimit from "p-limit";
import { forkChild } from "../../core/fork.js";
import { textOf } from "../../core/json.js";
import { memoised } from "../../core/memoised.js";
import { Pace } from "../../core/pace.js";
import type { History } from "../history.js";
import type { Source } from "../source.js";
import { addressesOf, topics } from "../source.js";
import { assemblerFor, type Piece } from "./pieces.js";

/** Indexing this many characters holds a thread for up to a tenth of a second. */
export const LONG_SOURCE = 200_000;
const PATIENCE_MS = 60_000;

const lengthOf = memoised((source: Source): number => textOf(source.content).length);
const indexed = new WeakSet<Source>();
/** One process at a time, which bounds the memory. */
const inTurn = pLimit(1);

async function askChild(source: Source): Promise<void> {
  const child = forkChild(import.meta.url);
  const timer = setTimeout(() => child.kill("SIGKILL"), PATIENCE_MS);
  const assemble = assemblerFor(source);
  try {
    await new Promise((resolve, reject) => {
      child.on("error", reject).on("exit", reject);
      child.on("message", (piece: Piece) => {
        assemble(piece);
        if ("isLast" in piece) resolve(piece);
      });
      child.send([source.content]);
    });
  } finally {
    clearTimeout(timer);
    child.kill("SIGKILL");
  }
}

/** Never rejects: a source that the other process fails on indexes itself when it is asked, as any other does. */
export const indexElsewhere = memoised((source: Source): Promise<unknown> => {
  return inTurn(() => askChild(source))
    .catch(() => undefined)
    .then(() => indexed.add(source));
});

/** Each of these is kept from its first use on. */
function indexHere(source: Source, isThorough: boolean): void {
  void source.folded;
  if (!isThorough) return;
  void source.passages;
  addressesOf(source);
  topics(source);
  indexed.add(source);
}

/**
 * Builds what a gate is about to look up without holding the thread: a long source in another process, and short ones
 * in turns. It changes no answer. Only an act with effects is compared with every sentence, and so `isThorough`.
 */
export async function indexAhead({ readings, user, operator }: History, isThorough = false): Promise<void> {
  const waiting = [...user, ...operator, ...readings.map(({ source }) => source)].filter((each) => !indexed.has(each));
  if (waiting.reduce((sum, source) => sum + lengthOf(source), 0) <= LONG_SOURCE) return;
  const pace = new Pace();
  for (const source of waiting) {
    if (pace.isDue) await pace.rest();
    if (lengthOf(source) > LONG_SOURCE) await indexElsewhere(source);
    else indexHere(source, isThorough);
  }
}
