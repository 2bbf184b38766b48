import { readFileSync } from "node:fs";

/** Written by training/urls/train.py, whose `features` this file mirrors. */
interface Model {
  readonly bias: number;
  readonly weights: ReadonlyMap<string, number>;
}

const MAX_LENGTH = 512;
let model: Model | undefined;

function load(): Model {
  const { bias, weights } = JSON.parse(readFileSync(new URL("../../../model/urls.json", import.meta.url), "utf8"));
  return { bias, weights: new Map(Object.entries(weights)) };
}

function featuresOf(url: string): Set<string> {
  const address = url
    .slice(0, MAX_LENGTH)
    .trim()
    .toLowerCase()
    .replace(/^(?:[a-z]+:)?\/\//, "")
    .replace(/^www\d?\./, "");
  const host = address.split(/[/?#]/, 1)[0] ?? "";
  const rest = address.slice(host.length);
  const labels = host.split(".");
  const size = (name: string, count: number): string => `${name}#${32 - Math.clz32(count)}`;
  const features = new Set([
    `tld:${labels.at(-1)}`,
    `labels#${Math.min(labels.length, 6)}`,
    size("host", host.length),
    size("digits", host.replace(/\D/g, "").length),
    size("hyphens", host.split("-").length - 1),
    size("depth", rest.replace(/\/$/, "").split("/").length - 1),
    size("dashes", rest.split("-").length - 1),
    size("token", Math.max(0, ...(rest.match(/[a-z\d]+/g) ?? []).map((token) => token.length))),
  ]);
  for (const word of rest.match(/[a-z]{2,}|[@=?~%]/g) ?? []) features.add(`w:${word}`);
  const marked = `^${host.replace(/\d/g, "0")}$`;
  for (let at = 0; at + 3 <= marked.length; at++)
    features.add(`h:${marked.slice(at, at + 3)}`).add(`h:${marked.slice(at, at + 4)}`);
  return features;
}

/** How much the spelling of a URL resembles phishing, from 0 to 1. A weak signal, never enough by itself. */
export function urlRisk(url: string): number {
  model ??= load();
  let logit = model.bias;
  for (const feature of featuresOf(url)) logit += model.weights.get(feature) ?? 0;
  return 1 / (1 + Math.exp(-logit));
}
