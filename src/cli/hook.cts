// A hook runs twice for every tool call, and Node's loader of ES modules alone would add a fifth to its time. So this
// entry is CommonJS, and serves the usual case by itself: one running gateway that answers.
type Announcement = import("../setup/shared/announcement.js").Announcement;
type HookOptions = import("./commands/hook.js").HookOptions;

const { readdirSync, readFileSync, readSync, writeSync } = process.getBuiltinModule("node:fs");

/** Sooner than the agent's limit for the hook, after which it would let the call run. */
const DEADLINE_MS = 50_000;
/** A pipe takes this much whole, even if it does not block. */
const ATOMIC_BYTES = 512;

const HOOK_FLAGS = new Map([
  ["--data-dir", "dataDir"],
  ["--config", "config"],
  ["--client", "client"],
]);

/** The options of `taintline hook` as the installer writes it. Any other spelling goes the long way. */
function hookOptions([command, ...words]: readonly string[]): Record<string, string> | undefined {
  if (command !== "hook") return undefined;
  const options: Record<string, string> = {};
  for (let index = 0; index < words.length; index += 2) {
    const [flag = "", value] = words.slice(index, index + 2);
    const name = HOOK_FLAGS.get(flag);
    if (value === undefined || name === undefined) return undefined;
    options[name] = value;
  }
  return options;
}

async function readInput(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  try {
    for (let size = 1; size > 0; ) {
      const chunk = Buffer.allocUnsafe(64 * 1024);
      size = readSync(0, chunk);
      chunks.push(chunk.subarray(0, size));
    }
  } catch {
    // Input that does not block has to be waited for.
    for await (const chunk of process.stdin) chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function onlyGateway(dataDir = process.env.TAINTLINE_DATA_DIR?.trim() || "~/.taintline"): Announcement | undefined {
  const folder = `${dataDir.replace(/^~(?=\/|$)/, () => process.env.HOME ?? "~")}/gateways`;
  const [name, another] = readdirSync(folder).filter((each) => each.endsWith(".json"));
  return name && !another ? JSON.parse(readFileSync(`${folder}/${name}`, "utf8")) : undefined;
}

/** Only the folder's owner can listen on that socket, so it needs no proof of who does. */
async function ask(event: Buffer, { client = "claude-code", dataDir }: HookOptions): Promise<Buffer | undefined> {
  const { socket: path, token } = onlyGateway(dataDir) ?? {};
  if (!path || !/^[a-z-]+$/.test(client) || typeof JSON.parse(event.toString()).hook_event_name !== "string") return;
  const headers = `host: localhost\r\nauthorization: Bearer ${token}\r\ncontent-type: application/json`;
  const head = `POST /api/local/${client} HTTP/1.0\r\n${headers}\r\ncontent-length: ${event.length}\r\n\r\n`;
  const socket = process.getBuiltinModule("node:net").connect(path);
  socket.write(Buffer.concat([Buffer.from(head), event]));
  const chunks: Buffer[] = [];
  await new Promise((resolve, reject) => {
    setTimeout(reject, DEADLINE_MS);
    socket
      .on("data", (chunk: Buffer) => chunks.push(chunk))
      .on("end", resolve)
      .on("error", reject);
  });
  const answer = Buffer.concat(chunks);
  const body = answer.subarray(answer.indexOf("\r\n\r\n") + 4);
  return answer.toString("latin1", 9, 12) === "200" && JSON.parse(body.toString()) ? body : undefined;
}

async function quickHook(options: HookOptions): Promise<void> {
  const input = await readInput();
  const deadline = Date.now() + DEADLINE_MS;
  const answer = await ask(input, options).catch(() => undefined);
  if (!answer) return (await import("./commands/hook.js")).hook(options, input, deadline);
  if (answer.length >= ATOMIC_BYTES) await new Promise((resolve) => process.stdout.write(`${answer}\n`, resolve));
  else writeSync(1, `${answer}\n`);
  process.exit();
}

const hookAsInstalled = hookOptions(process.argv.slice(2));
void (hookAsInstalled ? quickHook(hookAsInstalled) : import("./dispatch.js"));
