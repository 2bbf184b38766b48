import { readFile } from "node:fs/promises";
import { Language, type Node, Parser } from "web-tree-sitter";
import { LimitError } from "../report.js";
import { Lowering } from "./lowering.js";
import type { Script } from "./syntax.js";

const GRAMMAR = new URL("../../../assets/grammars/tree-sitter-bash.wasm", import.meta.url);
/** Tree-sitter reports progress every hundred operations. Counting them keeps the limit the same on any machine. */
const MAX_PROGRESS_REPORTS = 500;
/** On some malformed input the grammar reads the rest again at every character, so reading is rationed too. */
const CHUNK = 128;
const MAX_REREADS = 8;
const SPARE_CHUNKS = 4000;

let parser: Parser | undefined;
let loading: Promise<void> | undefined;

async function load(): Promise<void> {
  await Parser.init();
  const language = await Language.load(await readFile(GRAMMAR));
  parser = new Parser().setLanguage(language);
}

/** Loads the shell grammar, once however often it is called. */
export function loadShellParser(): Promise<void> {
  loading ??= load();
  return loading;
}

function withoutDocuments(source: string, root: Node): string {
  let [text, start] = ["", 0];
  for (const body of root.descendantsOfType("heredoc_body")) {
    if (body.startIndex < start || !body.nextSibling?.text) continue;
    text += source.slice(start, body.startIndex);
    start = body.endIndex;
  }
  return text + source.slice(start);
}

/** Rewrites valid shell that the grammar refuses into a form with the same effects. */
function repaired(source: string): string {
  return source
    .replace(/(<<-? ?(['"]?)\w+\2)((?: \d?>[>&]? ?[^\s|;&]{1,200}){1,4}) ?\|(?!\|)/g, "$3 $1 |")
    .replace(/(?<=\d)<>/g, ">")
    .replace(/(<<-? ?(['"]?)\w+\2[^\n;&|'"]{0,200});/g, "$1 &&")
    .replace(/(?<=^|[\s;&|(])\{(?=[^\s{}]{1,200},)/g, "''{");
}

function parseOnce(source: string, depth: number): Script {
  if (!parser) throw new LimitError("the shell parser is not loaded");
  let reports = 0;
  let chunksLeft = SPARE_CHUNKS + (source.length * MAX_REREADS) / CHUNK;
  const read = (start: number): string => (--chunksLeft < 0 ? "" : source.slice(start, start + CHUNK));
  const tree = parser.parse(read, null, { progressCallback: () => ++reports > MAX_PROGRESS_REPORTS });
  const isCutShort = chunksLeft < 0;
  // Nodes read their text through the same function.
  chunksLeft = Number.POSITIVE_INFINITY;
  if (!tree || isCutShort) {
    tree?.delete();
    parser.reset();
    throw new LimitError("it is too intricate to parse");
  }
  try {
    const root = tree.rootNode;
    const body = new Lowering(source, depth, parseScript).statement(root);
    return root.hasError ? { body, unparsed: withoutDocuments(source, root) } : { body };
  } finally {
    tree.delete();
  }
}

export function parseScript(text: string, depth = 0): Script {
  const clean = text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  // The grammar joins a line that starts with a backslash to the line before.
  const source = clean.replace(/(?<!\\)\n(?=\\\S)/g, "\n ");
  const script = parseOnce(source, depth);
  const second = script.unparsed === undefined ? source : repaired(source);
  return second === source ? script : parseOnce(second, depth);
}
