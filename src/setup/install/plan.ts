import { existsSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { InputError, messageOf } from "../../core/errors.js";
import { SignInFile } from "../../integrations/mcp/oauth/store.js";
import {
  CLIENTS,
  type Client,
  formatOf,
  isPresent,
  type Machine,
  type Place,
  placesOf,
  type Scope,
} from "../clients.js";
import { edit } from "./editors.js";
import { Backups, readConfiguration, realFileOf, writeConfiguration } from "./files.js";
import type { Item, Wish } from "./server-plan.js";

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

/** By default every client's, but no file of hooks is made for an agent that is not there. */
export function findPlaces(clients: readonly Client[], scopes: readonly Scope[], machine: Machine): Place[] {
  const places = (Object.keys(CLIENTS) as Client[]).flatMap((client) => {
    if (clients.length > 0 && !clients.includes(client)) return [];
    const wantsHooks = clients.length > 0 || isPresent(client, machine);
    return scopes
      .flatMap((scope) => placesOf(client, scope, machine))
      .filter(({ file, holds }) => holds === "servers" || wantsHooks || existsSync(file));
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
    const planned = ({ text, items }: { text?: string; items: readonly Item[] }): Plan => ({
      place,
      before,
      after: text,
      items,
    });
    const isSignedIn = (url: URL): boolean => new SignInFile(dataDir, url).exists;
    if (wish && (before !== undefined || place.holds !== "servers"))
      return planned(edit(before ?? "", place, { ...wish, isSignedIn }));
    if (before === undefined) return { place, items: [], error: place.client ? undefined : "no such file" };

    const { items, text } = edit(before, place);
    if (text === before) return { place, before, after: before, items };
    // An untouched file gets its old bytes back, down to what a wrapped entry cannot tell, such as an empty "args".
    const earlier = new Backups(dataDir, place.file).rewind(before);
    const left = earlier && edit(earlier, place).text;
    return planned({ items, text: left === "" && formatOf(place.file) === "script" ? undefined : left });
  } catch (error) {
    return { place, items: [], error: causeOf(error) };
  }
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
