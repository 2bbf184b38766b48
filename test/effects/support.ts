import type { Analysis, Surroundings } from "../../src/effects/effect.js";

export const ANYWHERE: Surroundings = { workspace: [] };
export const PROJECT: Surroundings = { workspace: ["/home/ann/shop"], dataDir: "/var/lib/gateway", port: 8787 };

export const hazardsOf = ({ effects }: Analysis) => [...new Set(effects.flatMap(({ hazard }) => hazard ?? []))];

/** One case a line, with `⏎` for a line end and `´` for a backtick. They are only ever parsed. */
export const cases = ({ raw }: TemplateStringsArray) =>
  (raw[0] ?? "")
    .trim()
    .split("\n")
    .map((line) => line.trim().replaceAll("⏎", "\n").replaceAll("´", "`").replaceAll("$\\{", "${"));
