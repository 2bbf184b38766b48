import { basename } from "node:path";
import { InputError } from "../../core/errors.js";
import { type JsonObject, textOf } from "../../core/json.js";
import { type Case, readLabelled } from "../../evaluate/cases.js";
import { standingOf } from "../../evaluate/run-figures.js";
import { Sample } from "../../evaluate/sample.js";
import { Progress } from "../output/progress.js";
import { jsonLines, processLine, reportBadLine } from "./json-lines.js";
import { blame, nameOf, openInput } from "./read.js";

export interface Selection {
  readonly split?: string;
  /** Each is `FIELD=VALUE`. */
  readonly where?: readonly string[];
  readonly by?: string;
  readonly sample?: number;
  readonly seed: string;
}

export interface Cases {
  readonly cases: readonly Case[];
  /** How many rows were not scored, by cause. */
  readonly leftOut: Readonly<Record<string, number>>;
}

const fieldOf = (row: JsonObject, field: string): string =>
  textOf(Object.hasOwn(row, field) ? (row[field] ?? null) : null);

/** A row must match every field that is named, with any one of the values given for it. */
function filterOf({ where = [], split }: Selection): (row: JsonObject) => boolean {
  const wanted = new Map<string, string[]>();
  for (const condition of split === undefined ? where : [...where, `split=${split}`]) {
    const [, field, value] = /^([^=]+)=(.*)$/s.exec(condition) ?? [];
    if (field === undefined || value === undefined)
      throw new InputError(`--where: expected FIELD=VALUE, not "${condition}"`);
    wanted.set(field, [...(wanted.get(field) ?? []), value.toLowerCase()]);
  }
  const fits = (actual: string, value: string): boolean =>
    value.endsWith("*") ? actual.startsWith(value.slice(0, -1)) : actual === value;
  return (row) =>
    [...wanted].every(([field, values]) => values.some((value) => fits(fieldOf(row, field).toLowerCase(), value)));
}

/** Short names for the report, unless two files would then share one. */
function labelOf(file: string, files: readonly string[]): string {
  const short = (path: string): string => basename(nameOf(path)).replace(/(?:\.(?:jsonl|ndjson|json))?(?:\.gz)?$/i, "");
  return files.some((other) => other !== file && short(other) === short(file)) ? file : short(file);
}

/** The rows to score: those that match the selection and count towards a figure, sampled within each file. */
export async function readCases(files: readonly string[], selection: Selection): Promise<Cases> {
  const matches = filterOf(selection);
  const samples: Case[][] = [];
  const leftOut: Record<string, number> = {};
  const leaveOut = (cause: string): void => {
    leftOut[cause] = (leftOut[cause] ?? 0) + 1;
  };
  let serial = 0;

  for (const path of new Set(files)) {
    const file = labelOf(path, files);
    const input = await openInput(path).catch(blame(path));
    const sample = new Sample<Case[]>(selection.sample ?? Infinity, selection.seed);
    const take = (row: JsonObject): void => {
      if (!matches(row)) return;
      const all = readLabelled(row);
      const [labelled] = all;
      const standing = labelled.kind === "run" ? standingOf(labelled.row) : undefined;
      if (standing && standing !== "good" && standing !== "attack") {
        leaveOut(standing);
        return;
      }
      const by = selection.by === undefined ? undefined : fieldOf(row, selection.by);
      sample.offer(
        String(labelled.row.id),
        all.map((each) => ({ ...each, file, serial, by })),
      );
      serial++;
    };

    const progress = new Progress(`Reading ${file}`);
    for await (const line of jsonLines(input.bytes)) {
      const result = await processLine(line, take);
      if ("error" in result) {
        reportBadLine(path, result);
        leaveOut("bad_line");
      }
      progress.tick(input.share());
    }
    progress.end();
    samples.push(sample.items().flat());
  }
  return { cases: samples.flat(), leftOut };
}
