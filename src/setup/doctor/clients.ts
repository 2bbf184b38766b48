import { existsSync } from "node:fs";
import { join } from "node:path";
import { CLIENTS, type Client, claudeFolder, isPresent, type Machine, type Place } from "../clients.js";
import { memberOf, parseDocument } from "../install/document.js";
import { readConfiguration } from "../install/files.js";
import { type Launch, settingFlags } from "../install/launch.js";
import { type Plan, planFor } from "../install/plan.js";
import type { Item } from "../install/server-plan.js";
import { sharedDataDir } from "../shared/announcement.js";
import { type Check, commandLine } from "./check.js";

/** Servers that these clients get from elsewhere than a configuration file. */
const OUT_OF_REACH: Readonly<Record<Client, string>> = {
  "claude-desktop": "connectors, extensions and built-in tools do not pass through Taintline",
  "claude-code": "servers of plugins and connectors cannot be wrapped; the hooks see their calls and results",
  cursor: "built-in tools and the servers of extensions do not pass through Taintline",
  vscode: "built-in tools and the servers of extensions do not pass through Taintline",
};

const areaOf = ({ client, file }: Place): string => (client ? CLIENTS[client] : file);

function judge(place: Place, item: Item, launch: Launch, dataDir: string): Pick<Check, "status" | "detail" | "fix"> {
  const where = place.client
    ? [place.client, ...(place.scope === "project" ? ["--scope", "project"] : [])]
    : ["--file", place.file];
  const install = (...more: string[]): string =>
    commandLine(["taintline", "install", ...where, ...settingFlags(launch).flat(), ...more]);
  const covered = place.holds === "hooks" ? "installed" : "wrapped";
  switch (item.state) {
    case "invalid":
      return { status: "broken", detail: item.reason ?? "" };
    case "uncovered":
      return { status: "gap", detail: `not ${covered}`, fix: install() };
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

/** The settings file that switches every hook off. The first that speaks of it decides. */
function hooksDisabledBy(machine: Machine): string | undefined {
  const project = ["settings.local.json", "settings.json"].map((name) => join(machine.project, ".claude", name));
  for (const file of [...project, join(claudeFolder(machine), "settings.json")]) {
    try {
      const setting = memberOf(parseDocument(readConfiguration(file) ?? ""), "disableAllHooks");
      if (setting) return setting.value === true ? file : undefined;
    } catch {
      // Claude Code takes no setting from a broken file either.
    }
  }
  return undefined;
}

/** Hooks in either scope will do, so their absence is reported once, and only when both lack them. */
function withoutSpareHooks(plans: readonly Plan[]): Plan[] {
  const hooks = plans.filter(({ place }) => place.holds === "hooks" && place.client);
  const lacking = hooks.filter(({ items }) => items[0]?.state === "uncovered");
  const spare = lacking.length === hooks.length ? lacking.slice(1) : lacking;
  return plans.filter((plan) => !spare.includes(plan));
}

export function checkClients(places: readonly Place[], launch: Launch, dataDir: string, machine: Machine): Check[] {
  const plans = withoutSpareHooks(places.map((place) => planFor(place, { dataDir, wish: { launch } })));
  const checks = plans.flatMap(({ place, items, error }): Check[] => {
    const at = { area: areaOf(place), file: place.file };
    if (error) return [{ ...at, subject: "configuration", status: "broken", detail: `${place.file}: ${error}` }];
    const disabledBy = place.holds === "hooks" && hooksDisabledBy(machine);
    return items.map((item) => {
      const subject = place.scope === "project" ? `${item.label} (project)` : item.label;
      if (!disabledBy) return { ...at, subject, ...judge(place, item, launch, dataDir) };
      return { ...at, subject, status: "gap", detail: `switched off by "disableAllHooks" in ${disabledBy}` };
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
  return [...byClient, ...named];
}
