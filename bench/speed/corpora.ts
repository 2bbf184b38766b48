import { join } from "node:path";
import { jsonLines, processLine } from "../../src/cli/input/json-lines.js";
import { openInput } from "../../src/cli/input/read.js";
import { Sample } from "../../src/evaluate/sample.js";
import type { Row } from "./table.js";

export const skipped = (work: string): Row[] => [{ work, ours: "skipped: set `CORPORA` to the public corpora" }];

/** A seeded sample of the lines of a corpus. */
export async function sampleOf<Line extends { readonly id: string }>(
  corpora: string,
  name: string,
  size: number,
  isWanted: (line: Line) => boolean = () => true,
): Promise<Line[]> {
  const sample = new Sample<Line>(size, "1");
  for await (const line of jsonLines((await openInput(join(corpora, `${name}.jsonl.gz`))).bytes)) {
    const read = await processLine(line, (value) => value as unknown as Line);
    if (!("error" in read) && isWanted(read.value)) sample.offer(read.value.id, read.value);
  }
  return sample.items();
}

interface Labelled {
  readonly id: string;
  readonly text: string;
  readonly label: string | null;
}

export async function cleanTexts(corpora: string, name: string, size: number): Promise<string[]> {
  return (await sampleOf<Labelled>(corpora, `texts/${name}`, size, ({ label }) => !label)).map(({ text }) => text);
}
