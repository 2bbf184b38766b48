import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { InputError, messageOf } from "../../core/errors.js";
import { exportLines } from "../../forensics/export.js";
import type { ExportQuery } from "../../forensics/queries.js";
import { buildReport } from "../../forensics/report/build.js";
import { renderReport } from "../../forensics/report/render.js";
import { runLines } from "../../forensics/runs.js";
import { EXIT, raiseExitCode } from "../exit.js";
import { investigate, type ReaderOptions } from "../investigate.js";
import { complain, print, tell } from "../terminal.js";

interface ExportOptions
  extends ReaderOptions,
    Pick<ExportQuery, "after" | "session" | "action" | "destination" | "source"> {
  readonly flagged?: boolean;
  readonly search?: string;
  readonly runs?: boolean;
}

export function report(session: string | undefined, options: ReaderOptions & { readonly out?: string }): Promise<void> {
  const { since, until, out } = options;
  return investigate(options, { campaigns: true }, async (scope) => {
    const built = await buildReport(scope, { session, since, until });
    if (!built) throw new InputError(`No session is named ${session}. \`taintline sessions\` lists them.`);
    const pieces = renderReport(built, options.json || /\.json$/i.test(out ?? "") ? "json" : "html");
    if (out === undefined) await pipeline(pieces, process.stdout, { end: false });
    else {
      await pipeline(pieces, createWriteStream(out, { mode: 0o600 })).catch((error: unknown) => {
        throw new InputError(`Cannot write ${out}: ${messageOf(error)}`);
      });
      tell(`Wrote ${out}`);
    }
    const { fault } = built.integrity;
    if (!fault) return;
    complain(`The record was altered at record ${fault.sequence}: ${fault.reason}`);
    raiseExitCode(EXIT.found);
  });
}

export function exportRecords(options: ExportOptions): Promise<void> {
  const { after, session, action, destination, source, since, until, flagged, search: q } = options;
  const query: ExportQuery = {
    after,
    session,
    action,
    destination,
    source,
    since,
    until,
    q,
    only: flagged ? "flagged" : undefined,
  };
  const skip = (name: string, reason: string): void => tell(`Left out the session ${name}: ${reason}`);
  return investigate(options, { campaigns: !options.runs }, async (scope) => {
    for await (const line of options.runs ? runLines(scope, query, skip) : exportLines(scope, query)) await print(line);
  });
}
