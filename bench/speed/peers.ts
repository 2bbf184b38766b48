import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const PEERS = { "@portkey-ai/gateway": "1.15.2", "@andersmyrmel/vard": "1.2.0" } as const;
const CACHE = fileURLToPath(new URL("../../node_modules/.cache/bench-peers/", import.meta.url));

/** The folder of a peer, which is installed on first use, apart from the package's dependencies. */
export function peer(name: keyof typeof PEERS): string {
  const home = join(CACHE, `${name.replace("/", "-")}-${PEERS[name]}`);
  const done = join(home, "installed");
  if (!existsSync(done)) {
    console.error(`Installing ${name} ${PEERS[name]} in ${home}`);
    mkdirSync(home, { recursive: true });
    writeFileSync(join(home, "package.json"), JSON.stringify({ private: true, dependencies: { [name]: PEERS[name] } }));
    const flags = ["--prefix", home, "--ignore-scripts", "--no-audit", "--no-fund"];
    execFileSync("npm", ["install", ...flags], { cwd: home, stdio: ["ignore", "ignore", "inherit"] });
    writeFileSync(done, "");
  }
  return join(home, "node_modules", name);
}

/** `confine.ts` for Node's `--import`. A TypeScript loader in the peer's process would count against it. */
export async function confinement(): Promise<string> {
  const { default: ts } = await import("typescript");
  const source = readFileSync(new URL("confine.ts", import.meta.url), "utf8");
  const code = ts.transpile(source, { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ESNext });
  return `data:text/javascript,${encodeURIComponent(code)}`;
}
