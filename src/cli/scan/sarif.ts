import { createRequire } from "node:module";
import { isAbsolute, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { Decision, Finding } from "../../core/decision.js";
import { maskSensitive } from "../../detect/sensitive/mask.js";
import { STDIN } from "../input/read.js";
import { describeFailures } from "../output/describe.js";
import { visible } from "../terminal.js";
import { type Placed, passes, placedFindings, placeName, type Scanned } from "./scanned.js";

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

function uriOf(file: string): string {
  const path = file === STDIN ? "stdin" : relative(".", file) || ".";
  // On Windows, no relative path leads to another drive.
  if (isAbsolute(path)) return pathToFileURL(path).href;
  return path.toWellFormed().split(sep).map(encodeURIComponent).join("/");
}

/** Viewers render links and Markdown, and the cause of an error may quote a stranger. */
function inert(text: string): string {
  return visible(maskSensitive(text)).replaceAll(/[[\]{}<>`]|:(?=\/\/)/g, " ");
}

function locationsOf({ id, file }: Scanned, { start, end }: Omit<Placed, "finding">): object[] {
  if (file === undefined) return [];
  // Code scanning services want a line even in a file that has none.
  const region = {
    startLine: start?.line ?? 1,
    startColumn: start?.column,
    endLine: end?.line,
    endColumn: end?.column,
  };
  const isPart = id !== file && file !== STDIN;
  return [
    {
      physicalLocation: { artifactLocation: { uri: uriOf(file) }, region },
      logicalLocations: isPart ? [{ name: inert(String(id)) }] : undefined,
    },
  ];
}

const capitalised = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());

function levelOf({ severity }: Finding, { tier }: Decision): string {
  if (severity === "info" || severity === "low") return "note";
  return tier === "quarantine" || tier === "block" ? "error" : "warning";
}

/** Gathers a SARIF 2.1.0 log. It holds places and Taintline's own words, and none of the inspected text. */
export class SarifLog {
  readonly #rules = new Set<string>();
  readonly #results: object[] = [];
  readonly #notifications: object[] = [];

  add(scanned: Scanned): void {
    for (const cause of "error" in scanned ? [scanned.error] : describeFailures(scanned.decision)) {
      this.#notifications.push({
        descriptor: { id: "uninspected" },
        level: "error",
        message: { text: `Uninspected: ${inert(cause)}` },
        locations: locationsOf(scanned, { start: scanned.at }),
      });
    }
    if ("error" in scanned || passes(scanned.decision)) return;
    for (const { finding, ...place } of placedFindings(scanned)) {
      const { category, severity, detector, reason } = finding;
      const where = placeName(place);
      this.#rules.add(category);
      this.#results.push({
        ruleId: category,
        level: levelOf(finding, scanned.decision),
        message: { text: (where ? `${capitalised(where)}: ` : "") + inert(reason) },
        locations: locationsOf(scanned, place),
        properties: { severity, detector, trust: scanned.decision.trust, page: place.page, part: place.part },
      });
    }
  }

  toJSON(): object {
    const { version } = createRequire(import.meta.url)("../../../package.json") as { version: string };
    const rules = [...this.#rules].map((id) => ({
      id,
      shortDescription: { text: capitalised(id.replaceAll("_", " ")) },
      properties: { tags: ["security"] },
    }));
    const notifications = [{ id: "uninspected", shortDescription: { text: "Not all of a file was inspected" } }];
    const run = {
      tool: { driver: { name: "Taintline", version, rules, notifications } },
      invocations: [
        { executionSuccessful: this.#notifications.length === 0, toolExecutionNotifications: this.#notifications },
      ],
      columnKind: "utf16CodeUnits",
      newlineSequences: ["\r\n", "\n", "\r"],
      results: this.#results,
    };
    return { $schema: SCHEMA, version: "2.1.0", runs: [run] };
  }
}
