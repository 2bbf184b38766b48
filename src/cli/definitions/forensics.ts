import { type Command, InvalidArgumentError, Option } from "commander";
import { z } from "zod";
import { ACTIONS } from "../../core/decision.js";
import { SESSION_VERDICTS } from "../../forensics/views.js";
import { configOption, dataDirOption, jsonOption, positiveInteger } from "./options.js";

const UNIT_MS = { m: 60_000, h: 3_600_000, d: 86_400_000 } as const;

function moment(text: string): number {
  const [, count, unit] = /^(\d{1,6}) ?([mhd])$/.exec(text.trim().toLowerCase()) ?? [];
  if (unit) return Math.max(0, Date.now() - Number(count) * UNIT_MS[unit as keyof typeof UNIT_MS]);
  const iso = text.trim().toUpperCase().replace(" ", "T");
  if (
    z.iso
      .date()
      .or(z.iso.datetime({ offset: true }))
      .safeParse(iso).success
  )
    return Math.max(0, Date.parse(iso));
  if (z.iso.datetime({ local: true }).safeParse(iso).success) return Math.max(0, Date.parse(iso.replace(/Z?$/, "Z")));
  throw new InvalidArgumentError("Expected an age, such as 30m, 12h or 7d, or a time, such as 2031-05-17T09:30 (UTC).");
}

function sequence(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("Expected a record's sequence, or 0.");
  return Number(text);
}

/** A command that reads the record itself, so no gateway needs to be running. */
export function reader(parent: Command, usage: string, description: string): Command {
  return parent
    .command(usage)
    .description(description)
    .option("--tenant <name>", "whose record (default: default)")
    .addOption(dataDirOption())
    .addOption(configOption());
}

export function inPeriod(command: Command): Command {
  return command
    .option("--since <time>", "from this time (UTC unless it has an offset) or age, such as 30m, 12h or 7d", moment)
    .option("--until <time>", "before this time or age", moment);
}

export function addForensicsCommands(program: Command): void {
  inPeriod(reader(program, "sessions [name]", "list sessions with their verdicts, or explain one"))
    .addOption(new Option("--verdict <verdict>", "only these").choices([...SESSION_VERDICTS, "not_clean"]))
    .option("--limit <n>", "at most this many sessions, or records of one (default: 50)", positiveInteger)
    .addOption(jsonOption())
    .action(async (name, options) => (await import("../commands/sessions.js")).sessions(name, options));
  reader(program, "campaigns [name]", "list groups of like injections, or show one")
    .option("--limit <n>", "at most this many (default: 50)", positiveInteger)
    .addOption(jsonOption())
    .action(async (name, options) => (await import("../commands/campaigns.js")).campaigns(name, options));
  inPeriod(reader(program, "report [session]", "write an HTML report on a session, or on a period (default: a day)"))
    .option("-o, --out <file>", "where to write it, as JSON if it ends in .json (default: stdout)")
    .addOption(jsonOption())
    .action(async (session, options) => (await import("../commands/report.js")).report(session, options));
}

export function addAuditExport(audit: Command): void {
  inPeriod(reader(audit, "export", "print records as JSON Lines, oldest first"))
    .option("--after <sequence>", "go on after this record", sequence)
    .option("--session <name>", "only this session's")
    .addOption(new Option("--action <action>", "only these decisions").choices(ACTIONS))
    .option("--flagged", "only decisions other than allow")
    .option("--destination <address>", "only those that go to or name this address or domain")
    .option("--source <address>", "only reads from this address, domain, sender or tool")
    .option("--search <text>", "only those with this name, address or flagged text")
    .option("--runs", "print their whole sessions instead, unmasked, for replay; takes record: full")
    .action(async (options) => (await import("../commands/report.js")).exportRecords(options));
}
