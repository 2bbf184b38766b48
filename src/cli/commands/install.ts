import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { InputError } from "../../core/errors.js";
import { CLIENTS, type Client, formatOf, namedPlace, type Scope, thisMachine } from "../../setup/clients.js";
import { commandLine } from "../../setup/command-line.js";
import { maskedDiff } from "../../setup/install/diff.js";
import { type LaunchFlags, launchFor } from "../../setup/install/launch.js";
import { carryOut, findPlaces, type Job, type Plan, planFor } from "../../setup/install/plan.js";
import type { Item } from "../../setup/install/server-plan.js";
import { sharedDataDir } from "../../setup/shared/announcement.js";
import { EXIT, raiseExitCode } from "../exit.js";
import { counted, indent, table } from "../format.js";
import { loadSettings } from "../settings/load.js";
import { complain, print, tell } from "../terminal.js";

export interface InstallOptions extends LaunchFlags {
  readonly scope: Scope | "all";
  readonly file?: readonly string[];
  readonly public?: readonly string[];
  readonly yes?: boolean;
  readonly dryRun?: boolean;
}

const changesServers = ({ items }: Plan): boolean => items.some(({ changed, isHooks }) => changed && !isHooks);

export async function install(clients: readonly Client[], options: InstallOptions): Promise<void> {
  const launch = launchFor(options);
  // A broken file would stop the gateway, and with it every server.
  if (launch.config) await loadSettings({ config: launch.config });
  if (launch.program.some((word) => /[\\/]_npx[\\/]/.test(word))) {
    complain("this copy lies in npx's cache, which npm may clear; install Taintline globally and run install again");
  }
  const job = { dataDir: sharedDataDir(options.dataDir), wish: { launch, public: options.public } };
  await edit(clients, options, job);
  if (options.scope !== "user" || options.file) return;
  const inProject = findPlaces(clients, ["project"], thisMachine());
  if (inProject.map((place) => planFor(place, job)).some(changesServers)) {
    tell("This project has MCP servers of its own. To wrap those too, add --scope project.");
  }
}

export function uninstall(clients: readonly Client[], options: InstallOptions): Promise<void> {
  return edit(clients, options, { dataDir: sharedDataDir(options.dataDir) });
}

async function edit(clients: readonly Client[], options: InstallOptions, job: Job): Promise<void> {
  const scopes: Scope[] = options.scope === "all" ? ["user", "project"] : [options.scope];
  const named = (options.file ?? []).map((file) => namedPlace(resolve(file)));
  const found = named.length > 0 && clients.length === 0 ? [] : findPlaces(clients, scopes, thisMachine());
  const plans = [...found, ...named].map((place) => planFor(place, job));
  const changes = plans.filter(({ before, after }) => before !== after);

  for (const plan of plans) await show(plan, job);
  const missing = options.public?.find((name) => !plans.some(({ items }) => items.some((item) => item.name === name)));
  if (missing !== undefined) throw new InputError(`--public: no server here is named "${missing}"`);
  if (changes.length === 0) {
    const isEmpty = job.wish && plans.every(({ items, error }) => items.length === 0 && !error);
    return tell(
      isEmpty ? "No coding agent or MCP server was found. To name a configuration, use --file." : "Nothing to change.",
    );
  }
  if (job.wish && changes.some(({ place }) => place.scope === "project" && !place.file.endsWith(".local.json"))) {
    tell("The project's files will hold this machine's paths: do not commit the change.");
  }
  if (options.dryRun) return tell(`${counted(changes.length, "file")} would change.`);
  if (!options.yes && !(await agrees(`Change ${counted(changes.length, "file")}? [y/N] `)))
    return tell("Nothing was changed.");

  let written = 0;
  for (const { place } of changes) {
    const { backup, error } = carryOut(place, job);
    if (error) fail(place.file, `${error}. It was left as it is.`);
    else {
      written++;
      await print(`Changed ${place.file}${backup ? ` (backup: ${backup})` : ""}`);
    }
  }
  if (written > 0) tell(job.wish ? "Restart the clients, then run: taintline doctor" : "Restart the clients.");
}

function fail(file: string, problem: string): void {
  complain(`${file}: ${problem}`);
  raiseExitCode(EXIT.failed);
}

function outcomeOf({ state, changed, reason, ifPublic, isHooks }: Item, { wish }: Job): string | undefined {
  if (state === "invalid") return undefined;
  if (!wish) return changed ? (isHooks ? "remove" : "unwrap") : undefined;
  if (state === "uncovered") return isHooks ? "add" : "wrap";
  if (changed) return state === "moved" ? "point at this installation" : "update";
  if (state !== "unwrappable") return reason ? `in place, but ${reason}` : "in place";
  const hint = ifPublic === undefined ? "" : `. If it needs no sign-in, add ${commandLine(["--public", ifPublic])}`;
  return `left alone, and NOT covered: ${reason}${hint}`;
}

async function show({ place, before, after, items, error }: Plan, job: Job): Promise<void> {
  if (error) return fail(place.file, `${error}. It was left as it is.`);
  const rows = items.flatMap((item) => {
    if (item.state === "invalid") fail(place.file, `${item.reason}. The server "${item.label}" was left as it is.`);
    const outcome = outcomeOf(item, job);
    return outcome ? [[item.label, outcome]] : [];
  });
  if (rows.length === 0) return;
  const diff = before === after ? [] : maskedDiff(before ?? "", after ?? "", formatOf(place.file));
  await print([
    place.client ? `${CLIENTS[place.client]}: ${place.file}` : place.file,
    ...indent(table(rows)),
    ...diff,
    "",
  ]);
}

/** With no answer at all, as in a script, that is an error: the caller must not think it installed. */
async function agrees(question: string): Promise<boolean> {
  const lines = createInterface({ input: process.stdin, output: process.stderr, prompt: question });
  lines.prompt();
  try {
    for await (const answer of lines) return /^y(?:es)?$/i.test(answer.trim());
  } finally {
    lines.close();
  }
  tell("");
  throw new InputError("No answer, so nothing was changed. Use --yes or --dry-run");
}
