// Throw-away PostgreSQL and Redis servers on free loopback ports. `.ci/services` installs their programs.
import { execFile, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";

export const PASSWORD = "walrus/s3cret";
const DEBIAN = "/usr/lib/postgresql";

export function folderWith(program: string) {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];
  return [...versions, ...(process.env.PATH ?? "").split(delimiter)].find((path) => existsSync(join(path, program)));
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as { port: number };
  await once(server.close(), "close");
  return port;
}

function supervised(program: string, args: string[], options: object, ready: RegExp, stopSignal: NodeJS.Signals) {
  let child: ReturnType<typeof spawn> | undefined;
  return {
    async start() {
      if (child) return;
      const started = spawn(program, args, { ...options, env: { LC_ALL: "C" } });
      child = started;
      let log = "";
      await new Promise((resolve, reject) => {
        for (const stream of [started.stdout, started.stderr]) {
          stream.on("data", (text) => {
            log = log.slice(-2000) + text;
            if (ready.test(log)) resolve(undefined);
          });
        }
        started.on("error", reject).on("exit", () => reject(new Error(`${program} ended: ${log}`)));
      });
    },
    /** As in a crash: nothing is saved first. */
    async stop() {
      const running = child;
      child = undefined;
      if (running?.kill(stopSignal)) await once(running, "exit");
    },
  };
}

/** PostgreSQL refuses to run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag: string) => Number(execFileSync("id", [flag, "nobody"]));
  return { uid: idOf("-u"), gid: idOf("-g") };
}

export async function startPostgres() {
  const bin = folderWith("initdb") ?? "";
  const cwd = mkdtempSync(join(tmpdir(), "taintline-postgres-"));
  const user = unprivileged();
  if (user) chownSync(cwd, user.uid, user.gid);
  writeFileSync(join(cwd, "password"), PASSWORD, { mode: 0o644 });
  const setup = "-D data -U taintline --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync";
  await promisify(execFile)(join(bin, "initdb"), setup.split(" "), { cwd, ...user });
  const port = await freePort();
  // Without fsync it still survives its own crash, though not the machine's.
  const args = ["-D", "data", "-h", "127.0.0.1", "-p", `${port}`, "-k", "", "-F"];
  const server = supervised(join(bin, "postgres"), args, { cwd, ...user }, /ready to accept connections/, "SIGQUIT");
  await server.start();
  const urlOf = (name: string) => `postgres://taintline:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}/${name}`;
  return {
    ...server,
    cwd,
    /** The URL of a new, empty database. */
    async database(options = "") {
      const name = `t${randomUUID().replaceAll("-", "")}`;
      await psql(urlOf("postgres"), `create database ${name} ${options}`);
      return urlOf(name);
    },
  };
}

export async function startRedis() {
  const cwd = mkdtempSync(join(tmpdir(), "taintline-redis-"));
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--requirepass", PASSWORD];
  const program = join(folderWith("redis-server") ?? "", "redis-server");
  const server = supervised(program, args, { cwd }, /Ready to accept connections/, "SIGKILL");
  await server.start();
  return { ...server, cwd, url: `redis://:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}` };
}

/** The database as someone with psql sees it. */
export async function psql(url: string, statements: string) {
  const client = new pg.Client({ connectionString: url, options: "-c search_path=taintline" });
  await client.connect();
  try {
    return (await client.query(statements)).rows;
  } finally {
    await client.end();
  }
}
