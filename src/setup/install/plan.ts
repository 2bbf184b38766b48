import { existsSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { InputError, messageOf } from "../../core/errors.js";
import { CLIENTS, type Client, isPresent, type Machine, type Place, placesOf, type Scope } from "../clients.js";
import { parseDocument } from "./document.js";
import { Backups, readConfiguration, realFileOf, writeConfiguration } from "./files.js";
import { addHooks, removeHooks } from "./hooks.js";
import { type Item, unwrapServers, type Wish, wrapServers } from "./server-plan.js";

/** What should become of one file. A text is undefined where there is no file. */
export interface Plan {
  readonly place: Place;
  readonly before?: string;
  readonly after?: string;
  readonly items: readonly Item[];
  /** Why it is left as it is. */
  readonly error?: string;
}

/** Without a wish, Taintline is taken out. */
export interface Job {
  readonly dataDir: string;
  readonly wish?: Wish;
}

/** By default every client's, but no file of hooks is made for a Claude Code that has never run. */
export function findPlaces(clients: readonly Client[], scopes: readonly Scope[], machine: Machine): Place[] {
  const places = (Object.keys(CLIENTS) as Client[]).flatMap((client) => {
    if (clients.length > 0 && !clients.includes(client)) return [];
    const wantsHooks = clients.length > 0 || isPresent(client, machine);
    return scopes
      .flatMap((scope) => placesOf(client, scope, machine))
      .filter(({ file, holds }) => holds !== "hooks" || wantsHooks || existsSync(file));
  });
  const files = places.map(({ file }) => realFileOf(file));
  return places.filter((_, index) => files.indexOf(files[index] as string) === index);
}

function causeOf(error: unknown): string {
  const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  if (cause === undefined && !(error instanceof InputError)) throw error;
  return cause ?? messageOf(error);
}

export function planFor(place: Place, { wish, dataDir }: Job): Plan {
  try {
    const before = readConfiguration(place.file);
    const isHooks = place.holds === "hooks";
    if (wish && isHooks) return checked(place, before, addHooks(before ?? "", wish.launch));
    if (before === undefined) return { place, items: [], error: place.client ? undefined : "no such file" };
    if (wish) return checked(place, before, wrapServers(before, wish));

    const undo = isHooks ? removeHooks : unwrapServers;
    const { items, text } = undo(before);
    if (text === before) return { place, before, after: before, items };
    // An untouched file gets its old bytes back, down to what a wrapped entry cannot tell, such as an empty "args".
    const earlier = new Backups(dataDir, place.file).rewind(before);
    return checked(place, before, { items, text: earlier && undo(earlier).text });
  } catch (error) {
    return { place, items: [], error: causeOf(error) };
  }
}

function checked(place: Place, before: string | undefined, edited: { text?: string; items: readonly Item[] }): Plan {
  if (edited.text !== undefined && edited.text !== before) parseDocument(edited.text);
  return { place, before, after: edited.text, items: edited.items };
}

/** Plans again first, since a running client may have written the file while the user read the diff. */
export function carryOut(place: Place, job: Job): { readonly backup?: string; readonly error?: string } {
  const { before, after, error } = planFor(place, job);
  if (error || before === after) return { error };
  let backup: string;
  try {
    backup = new Backups(job.dataDir, place.file).keep(before, job.wish && after);
  } catch (failure) {
    return { error: `no backup could be kept in ${job.dataDir}: ${causeOf(failure)}` };
  }
  try {
    if (readConfiguration(place.file) !== before) return { error: "another program is writing it; try again" };
    writeConfiguration(place.file, after);
    return { backup: before === undefined ? undefined : backup };
  } catch (failure) {
    return { error: causeOf(failure) };
  }
}
