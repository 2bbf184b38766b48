import { readFile } from "node:fs/promises";
import { Language, type Node, Parser } from "web-tree-sitter";
import { LimitError } from "./report.js";

/** Tree-sitter reports progress every hundred operations. Counting them keeps the limit the same on any machine. */
const MAX_PROGRESS_REPORTS = { bash: 500, python: 2000, javascript: 2000, powershell: 4000 } as const;
export type Grammar = keyof typeof MAX_PROGRESS_REPORTS;

/** On some malformed input a grammar reads the rest again at every character, so reading is rationed too. */
const CHUNK = 128;
const MAX_REREADS = 8;
const SPARE_CHUNKS = 4000;

const parsers = new Map<string, Parser>();
let loading: Promise<void> | undefined;

async function load(): Promise<void> {
  await Parser.init();
  for (const name of Object.keys(MAX_PROGRESS_REPORTS)) {
    const file = new URL(`../../assets/grammars/tree-sitter-${name}.wasm`, import.meta.url);
    parsers.set(name, new Parser().setLanguage(await Language.load(await readFile(file))));
  }
}

/** Loads the grammars, once however often it is called. */
export function loadShellParser(): Promise<void> {
  loading ??= load();
  return loading;
}

/** The nodes are good only until `read` returns. */
export function withTree<T>(grammar: Grammar, source: string, read: (root: Node) => T): T {
  const parser = parsers.get(grammar);
  if (!parser) throw new LimitError("the shell parser is not loaded");
  let reports = 0;
  let chunksLeft = SPARE_CHUNKS + (source.length * MAX_REREADS) / CHUNK;
  const chunkAt = (start: number): string => (--chunksLeft < 0 ? "" : source.slice(start, start + CHUNK));
  const tree = parser.parse(chunkAt, null, { progressCallback: () => ++reports > MAX_PROGRESS_REPORTS[grammar] });
  const isCutShort = chunksLeft < 0;
  // Nodes read their text through the same function.
  chunksLeft = Number.POSITIVE_INFINITY;
  if (!tree || isCutShort) {
    tree?.delete();
    parser.reset();
    throw new LimitError("it is too intricate to parse");
  }
  try {
    return read(tree.rootNode);
  } finally {
    tree.delete();
  }
}
