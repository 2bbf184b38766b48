import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cleanTexts, skipped } from "./corpora.js";
import { peer } from "./peers.js";
import type { Stage } from "./stage.js";
import { figure, inTurns, median, ms, type Row } from "./table.js";

const KINDS = { prose: "piarena", "technical documents": "docs_mcpproxy", "short prompts": "self_instruct" };
const TEXTS = 300;

interface Vard {
  moderate(): { maxLength(length: number): { safeParse(text: string): { safe: boolean } } };
}

export async function rules({ corpora, built }: Stage): Promise<Row[]> {
  if (!corpora) return skipped("Rules on clean text");
  const folder = peer("@andersmyrmel/vard");
  const main = join(folder, JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).main);
  const vard = ((await import(pathToFileURL(main).href)).default as Vard).moderate().maxLength(10_000_000);
  const { matchRules }: typeof import("../../src/detect/rules/index.js") = await import(built("detect/rules/index.js"));
  const { viewsOf }: typeof import("../../src/text/views.js") = await import(built("text/views.js"));
  const scans = {
    taintline: (text: string): unknown => matchRules(text, viewsOf(text).views, "tool_result"),
    vard: (text: string): unknown => vard.safeParse(text),
  };
  const rows: Row[] = [];
  for (const [kind, corpus] of Object.entries(KINDS)) {
    // What vard refuses costs it an exception, which would not be clean text's price.
    const texts = (await cleanTexts(corpora, corpus, TEXTS)).filter((text) => vard.safeParse(text).safe);
    const megabytes = Buffer.byteLength(texts.join("")) / 1e6;
    const times = await inTurns(["taintline", "vard"], 21, (name) => {
      const startedAt = performance.now();
      for (const text of texts) scans[name](text);
      return (performance.now() - startedAt) / megabytes;
    });
    const [ours, theirs] = [median(times.taintline), median(times.vard)];
    rows.push({
      work: `Rules on a megabyte of clean ${kind}`,
      ours: ms(ours),
      beside: `vard ${ms(theirs)}`,
      ratio: figure(ours / theirs),
      target: "no slower",
      met: ours <= theirs,
    });
  }
  return rows;
}
