import { resolve } from "node:path";
import { namedPlace, thisMachine } from "../../setup/clients.js";
import type { Check } from "../../setup/doctor/check.js";
import { checkClients, probeClients } from "../../setup/doctor/clients.js";
import { checkGateway } from "../../setup/doctor/gateway.js";
import { type LaunchFlags, launchFor } from "../../setup/install/launch.js";
import { findPlaces } from "../../setup/install/plan.js";
import { sharedDataDir } from "../../setup/shared/announcement.js";
import { EXIT, raiseExitCode } from "../exit.js";
import { counted, indent, table } from "../format.js";
import { print, printJson, tell } from "../terminal.js";

export interface DoctorOptions extends LaunchFlags {
  readonly file?: readonly string[];
  readonly json?: boolean;
  readonly probe?: boolean;
}

function asLines(checks: readonly Check[]): string[] {
  return [...new Set(checks.map(({ area }) => area))].flatMap((area) => {
    const rows = checks
      .filter((check) => check.area === area)
      .flatMap(({ status, subject, detail, fix }) => [
        [status, subject, detail],
        ...(fix ? [["", "", `fix: ${fix}`]] : []),
      ]);
    return [area, ...indent(table(rows))];
  });
}

export async function doctor(options: DoctorOptions): Promise<void> {
  const machine = thisMachine();
  const launch = launchFor(options);
  const dataDir = sharedDataDir(options.dataDir);
  const named = (options.file ?? []).map((file) => namedPlace(resolve(file)));
  const places = [...findPlaces([], ["user", "project"], machine), ...named];
  const checks = [
    ...checkClients(places, launch, dataDir, machine),
    ...(options.probe ? await probeClients(places, launch, dataDir) : []),
    ...(await checkGateway(launch, dataDir, machine)),
  ];

  const count = (status: Check["status"]): number => checks.filter((check) => check.status === status).length;
  if (count("gap") > 0) raiseExitCode(EXIT.found);
  if (count("broken") > 0) raiseExitCode(EXIT.failed);
  if (options.json) return printJson({ ok: count("gap") + count("broken") === 0, checks });
  await print(asLines(checks));
  tell(`${count("ok")} in order, ${counted(count("gap"), "gap")}, ${count("broken")} broken`);
}
