import { existsSync } from "node:fs";
import { CLIENTS, type Client, isOnPath, isPresent, type Machine, type Place } from "../clients.js";
import { commandLine } from "../command-line.js";
import { type Launch, settingFlags } from "../install/launch.js";
import { type Plan, planFor } from "../install/plan.js";
import type { Item } from "../install/server-plan.js";
import { sharedDataDir } from "../shared/announcement.js";
import type { Check, Finding } from "./check.js";
import { probe } from "./probe.js";
import { hooksSwitchedOff } from "./switches.js";

/** What no entry in a configuration file covers. */
const OUT_OF_REACH: Readonly<Record<Client, string>> = {
  "claude-desktop": "connectors, extensions and built-in tools do not pass through Taintline",
  "claude-code": "servers of plugins and connectors cannot be wrapped; the hooks see their calls and results",
  codex: "web search runs at the provider, where no hook sees it",
  gemini: "Gemini CLI runs no hooks in a folder that you have not trusted",
  opencode: '"opencode --pure" loads no plugins',
  cursor: "the hooks cannot cut text from the output of a command, and do not see Tab completions",
  vscode: "built-in tools and the servers of extensions do not pass through Taintline",
};

/** Agents that have no adapter here, by their programs. */
const OTHER_AGENTS = ["aider", "amp", "auggie", "cline", "copilot", "crush", "droid", "goose", "kiro-cli", "qwen"];

const areaOf = ({ client, file }: Place): string => (client ? CLIENTS[client] : file);

function judge(place: Place, item: Item, launch: Launch, dataDir: string): Finding {
  const where = place.client
    ? [place.client, ...(place.scope === "project" ? ["--scope", "project"] : [])]
    : ["--file", place.file];
  const install = (...more: string[]): string =>
    commandLine(["taintline", "install", ...where, ...settingFlags(launch).flat(), ...more]);
  const covered = item.isHooks ? "installed" : "wrapped";
  switch (item.state) {
    case "invalid":
      return { status: "broken", detail: item.reason ?? "" };
    case "uncovered":
      return {
        status: "gap",
        detail: item.isHooks ? "not installed, so its own tools are not covered" : "not wrapped",
        fix: install(),
      };
    case "moved":
      return { status: "gap", detail: "set up for another installation of Taintline or Node", fix: install() };
    case "unwrappable":
      if (item.ifPublic === undefined) return { status: "gap", detail: `cannot be wrapped: ${item.reason}` };
      return {
        status: "gap",
        detail: `not wrapped: ${item.reason}; if it needs no sign-in, use the fix`,
        fix: install("--public", item.ifPublic),
      };
    default: {
      const used = sharedDataDir(item.dataDir ?? "~/.taintline");
      const detail = item.state === "own" ? "Taintline's own server" : covered;
      if (item.reason) return { status: "gap", detail: `${detail}, but ${item.reason}` };
      return used === dataDir
        ? { status: "ok", detail }
        : { status: "note", detail: `${detail}, with the data folder ${used}` };
    }
  }
}

/** Hooks in either scope will do, so their absence is reported once, and only when both lack them. */
function withoutSpareHooks(plans: readonly Plan[]): Plan[] {
  const hooksOf = ({ items }: Plan): Item | undefined => items.find(({ isHooks }) => isHooks);
  return plans.map((plan) => {
    const all = plans.filter((each) => each.place.client === plan.place.client && hooksOf(each));
    const reported = all.find((each) => hooksOf(each)?.state !== "uncovered") ?? all[0];
    const isSpare = plan.place.client && plan !== reported && hooksOf(plan)?.state === "uncovered";
    return isSpare ? { ...plan, items: plan.items.filter(({ isHooks }) => !isHooks) } : plan;
  });
}

/** Tries each set of hooks that is in order. Only this installation's own program is started, never a file's command. */
export async function probeClients(places: readonly Place[], launch: Launch, dataDir: string): Promise<Check[]> {
  const checks: Check[] = [];
  for (const place of places.filter(({ holds }) => holds !== "servers")) {
    const item = planFor(place, { dataDir, wish: { launch } }).items.find(({ isHooks }) => isHooks);
    // A project's file may be a stranger's, and so may a data folder or settings that it names.
    const isOwn =
      place.scope === "user" ||
      (sharedDataDir(item?.dataDir ?? "~/.taintline") === dataDir && item?.config === launch.config);
    if (!place.agent || item?.state !== "covered" || !isOwn) continue;
    const found = await probe(place.agent, { program: launch.program, dataDir: item.dataDir, config: item.config });
    checks.push({
      area: areaOf(place),
      file: place.file,
      subject: place.scope === "project" ? "probe (project)" : "probe",
      ...found,
    });
  }
  return checks;
}

export function checkClients(places: readonly Place[], launch: Launch, dataDir: string, machine: Machine): Check[] {
  const plans = withoutSpareHooks(places.map((place) => planFor(place, { dataDir, wish: { launch } })));
  const checks = plans.flatMap(({ place, items, error }): Check[] => {
    const at = { area: areaOf(place), file: place.file };
    if (error) return [{ ...at, subject: "configuration", status: "broken", detail: `${place.file}: ${error}` }];
    return items.map((item) => {
      const subject = place.scope === "project" ? `${item.label} (project)` : item.label;
      const switchedOff = item.isHooks && hooksSwitchedOff(place.agent, machine);
      if (!switchedOff) return { ...at, subject, ...judge(place, item, launch, dataDir) };
      return { ...at, subject, status: "gap", detail: `switched off by ${switchedOff}` };
    });
  });
  const named = checks.filter(({ area }) => !Object.values<string>(CLIENTS).includes(area));
  const byClient = (Object.keys(CLIENTS) as Client[]).flatMap((client): Check[] => {
    const area = CLIENTS[client];
    const own = checks.filter((check) => check.area === area);
    const isUsed =
      isPresent(client, machine) || places.some((place) => place.client === client && existsSync(place.file));
    if (!isUsed) return [{ area, subject: "client", status: "note", detail: "not found" }];
    return [...own, { area, subject: "other tools", status: "note", detail: OUT_OF_REACH[client] }];
  });
  const others = OTHER_AGENTS.filter((program) => isOnPath(program, machine)).map(
    (subject): Check => ({
      area: "Other agents",
      subject,
      status: "note",
      detail: "installed, and NOT covered: Taintline has no hooks for it",
      fix: commandLine(["taintline", "run", ...settingFlags(launch).flat(), "--", subject]),
    }),
  );
  return [...byClient, ...others, ...named];
}
