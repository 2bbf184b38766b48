import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

export const PAGE = 2048;
const SENTENCES = [
  "The harbour was rebuilt after the storm of that winter, and the fishing fleet slowly returned.",
  "Most of the early houses were made of timber, which explains why so few of them survive.",
  "A railway reached the town in the following decade and brought the first summer visitors.",
  "The council has since restored the market hall, where a small museum now tells the story.",
  "Local historians still disagree about who paid for the lighthouse on the northern point.",
  "In spring the cliffs are crowded with nesting birds, and part of the coastal path is closed.",
  "Farming remains important further inland, although tourism employs far more people today.",
];

let serial = 0;

/** Never the same twice, so that no cache answers. */
export function prose(size: number, extra = ""): string {
  let text = "";
  while (text.length < size)
    text += `${SENTENCES[serial++ % SENTENCES.length]?.replace(".", ` (${serial}).`)} ${extra}`;
  return text.slice(0, size);
}

/** Pages of 2 KB: spread evenly over the unlabelled rows of a JSON Lines file, or else made up. */
export function pagesOf(count: number, file?: string): string[] {
  if (!file) return Array.from({ length: count }, () => prose(PAGE));
  const bytes = readFileSync(file);
  const lines = String(file.endsWith(".gz") ? gunzipSync(bytes) : bytes)
    .split("\n")
    .filter((line) => line.trim());
  const rows: { text: string; label?: unknown }[] = lines.map((line) => JSON.parse(line));
  const text = [...new Set(rows.filter((row) => !row.label).map((row) => row.text))].join("\n\n");
  const stride = Math.floor(text.length / count);
  if (stride < PAGE) throw new Error(`${file} needs ${count * PAGE} characters of honest text`);
  return Array.from({ length: count }, (_, page) => text.slice(page * stride, page * stride + PAGE));
}
