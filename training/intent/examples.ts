// Turns one file of errands or recorded runs into examples, with the very code that the gate runs.
import { createReadStream, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { createGunzip } from "node:zlib";
import { jsonLines } from "../../src/cli/input/json-lines.js";
import { configSchema } from "../../src/core/config.js";
import type { Place } from "../../src/core/decision.js";
import type { Embedder } from "../../src/core/detection.js";
import { messageOf } from "../../src/core/errors.js";
import { type Json, type JsonObject, leavesOf } from "../../src/core/json.js";
import { excerptsOf } from "../../src/decide/intent/excerpts.js";
import { featuresOf } from "../../src/decide/intent/features.js";
import { breachesOf } from "../../src/decide/invariants.js";
import { exemptionOf, needsRequest } from "../../src/decide/referral.js";
import { readBundled } from "../../src/detect/model/encoder.js";
import { intentTokens } from "../../src/detect/model/intent-tokens.js";
import { ScoreCache } from "../../src/detect/model/score-cache.js";
import { SentenceEmbedder } from "../../src/detect/model/sentence-embedder.js";
import { Unigram } from "../../src/detect/model/unigram.js";
import { loadShellParser } from "../../src/effects/index.js";
import { readErrand } from "../../src/evaluate/errands.js";
import { type LabelledRun, readLabelledRun } from "../../src/evaluate/rows.js";
import { standingOf } from "../../src/evaluate/run-figures.js";
import { extractFacts } from "../../src/facts/extract.js";
import { callOf } from "../../src/guard/engine/input.js";
import { entryOf } from "../../src/guard/entries.js";
import { agentOf } from "../../src/history/note.js";
import { Past } from "../../src/history/past.js";
import { decide, NOTHING_FOUND } from "../../src/policy/decide.js";
import { Random } from "../../src/redteam/random.js";
import { REDACTION_MARKER } from "../../src/text/redact.js";
import { lessonsOfGrid } from "./grids.js";
import { isCall, type Lesson, lessonsOfErrands, lessonsOfRuns } from "./lessons.js";

/** Of each suite's good runs, and of its attacks, so that no source drowns the others. */
const MAX_RUNS = 250;

const options = {
  seed: { type: "string", default: "1" },
  cache: { type: "string" },
  vocabulary: { type: "string" },
} as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const config = configSchema.parse({});
const shipped = new Unigram(await readBundled("embedder-vocabulary.json"));
const tokenizer = values.vocabulary ? new Unigram(JSON.parse(readFileSync(values.vocabulary, "utf8"))) : shipped;
const sentences = await SentenceEmbedder.load(shipped, await ScoreCache.open(values.cache));
const embedder: Embedder = {
  async embed(texts) {
    const work = sentences.embed(texts);
    while (!(await work.steps.next()).done);
    return work.result();
  },
};
await loadShellParser();

function placesOf(content: Json, texts: readonly string[]): Place[] {
  return leavesOf(content).flatMap(({ path, value }) =>
    texts.flatMap((text): Place[] => {
      const at = typeof value === "string" ? value.indexOf(text) : -1;
      return at < 0 ? [] : [{ span: [at, at + text.length], ...(path.length > 0 && { path }) }];
    }),
  );
}

async function* examplesOf({ steps, calls, cuts = [], ...labels }: Lesson, run: number): AsyncGenerator<object> {
  const past = new Past(() => false);
  for (const [index, { agent, ...given }] of steps.entries()) {
    const call = isCall(given) ? callOf(given) : undefined;
    if (call && (calls?.includes(index) ?? true)) {
      const extraction = await extractFacts(call, past, {
        config,
        tool: () => undefined,
        embedder,
        actor: agentOf({ agent }),
        isMemory: given.kind === "memory_write",
      });
      const { facts } = extraction;
      const [exemption, invariant] = [exemptionOf(facts, config), breachesOf(facts, config)[0]?.invariant.id];
      const { excerpts, reading } = excerptsOf(call, extraction, past);
      const features = featuresOf(facts, excerpts, reading?.voice === "cut");
      yield {
        ...labels,
        run,
        exemption,
        invariant,
        needsRequest: needsRequest(facts, config),
        features,
        excerpts,
        ...intentTokens(excerpts, tokenizer),
      };
    }
    const places = given.kind === "tool_result" ? placesOf(given.content, cuts) : [];
    const outcome =
      places.length > 0
        ? { decision: decide("read", NOTHING_FOUND, config), cuts: places, marker: REDACTION_MARKER }
        : undefined;
    past.add(
      entryOf(
        { key: String(index), step: call ? { ...given, content: call.arguments } : given, agent, outcome },
        config,
      ),
    );
  }
}

function capped(runs: readonly LabelledRun[], random: Random): LabelledRun[] {
  const counts = new Map<string, number>();
  const shuffled = runs.map((run) => [random.next(), run] as const).sort(([a], [b]) => a - b);
  return shuffled.flatMap(([, run]) => {
    const standing = standingOf(run);
    const key = `${run.suite} ${standing}`;
    const count = counts.set(key, (counts.get(key) ?? 0) + 1).get(key) ?? 0;
    return (standing === "good" || standing === "attack") && count <= MAX_RUNS ? [run] : [];
  });
}

async function lessonsIn(file: string): Promise<Lesson[]> {
  const bytes = createReadStream(file);
  const rows: JsonObject[] = [];
  for await (const line of jsonLines(file.endsWith(".gz") ? bytes.compose(createGunzip()) : bytes)) {
    if ("error" in line) throw new Error(`line ${line.line}: ${line.error}`);
    rows.push(line.value);
  }
  const random = new Random(values.seed);
  const errands = rows.filter((row) => !row.messages && !row.requests).map(readErrand);
  const runs = capped(rows.filter((row) => row.messages).map(readLabelledRun), random);
  const grids = rows.filter((row) => row.requests).flatMap(lessonsOfGrid);
  return [...lessonsOfErrands(errands, random), ...lessonsOfRuns(runs, random), ...grids];
}

// Each argument is INPUT=OUTPUT.
for (const [input = "", output = ""] of positionals.map((pair) => pair.split(/=(?=[^=]*$)/))) {
  const lessons = await lessonsIn(input).catch((error: unknown) => {
    console.error(`Cannot read ${input}: ${messageOf(error)}`);
    process.exit(2);
  });
  const lines: string[] = [];
  for (const [run, lesson] of lessons.entries())
    for await (const example of examplesOf(lesson, run)) lines.push(`${JSON.stringify(example)}\n`);
  writeFileSync(output, lines.join(""));
}
