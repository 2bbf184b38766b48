import { once } from "node:events";
import { readFileSync, rmSync, statSync } from "node:fs";
import { createServer, type RequestListener, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import Database from "libsql";
import { expect, onTestFinished, test, vi } from "vitest";
import { DATABASE_FILE } from "../../src/store/database/database.js";
import { sandbox } from "./sandbox.js";

const eventually = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 40_000, interval: 100 });

async function serve(box: ReturnType<typeof sandbox>, flags: string[] = [], variables: Record<string, string> = {}) {
  const gateway = box.start(["serve", "--port", "0", ...flags], variables);
  await eventually(() => expect(gateway.output.stdout, gateway.output.stderr).toContain("Operator token"));
  const [, url = "", port = ""] = /listening on (\S+:(\d+))/.exec(gateway.output.stdout) ?? [];
  const post = (route: string, body: object) =>
    fetch(url + route, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
  const inspect = async (event: object) =>
    (await (await post("/api/v1/inspect", { session: crypto.randomUUID(), ...event })).json()) as {
      id: string;
      action: string;
    };
  const logged = (text: string) => eventually(() => expect(gateway.output.stderr).toContain(text));
  return { ...gateway, url, port, post, inspect, logged };
}

async function listen(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

const LOOKUP = { kind: "tool_call", tool: "get_weather", content: { city: "Oslo" } };
const rule = (action: string) =>
  `rules:\n  - name: weather\n    when: call.tool == "get_weather"\n    action: ${action}\n`;

test("flags win over the environment, that over .env, and that over the file", async () => {
  const box = sandbox();
  box.write(
    "conf/t.yaml",
    "profile: observe\ndataDir: state\nserver:\n  anthropicUrl: http://file.example\n  openaiUrl: http://file.example\n",
  );
  box.write(
    ".env",
    "\ufeffTAINTLINE_CONFIG=conf/t.yaml\r\nTAINTLINE_PROFILE=strict\r\nTAINTLINE_ANTHROPIC_URL=http://dotenv.example\r\n",
  );
  const variables = {
    TAINTLINE_ANTHROPIC_URL: "http://environment.example",
    TAINTLINE_OPENAI_URL: "http://environment.example",
  };
  const { output, url } = await serve(box, ["--openai-url", "http://flag.example"], variables);
  expect(output.stdout).toMatch(/^Taintline is listening on http:\/\/127\.0\.0\.1:/);
  expect(output.stdout).toContain(`OPENAI_BASE_URL=${url}/v1`);
  expect(output.stdout).toMatch(/Profile +strict/);
  expect(output.stdout).toContain("http://environment.example, http://flag.example");
  expect(output.stdout).toContain(join(box.cwd, "conf", "state"));
});

test("SIGTERM finishes the request in flight and leaves a record that shows an edit", async () => {
  const box = sandbox();
  let waiting: ServerResponse | undefined;
  const upstream = await listen((_, response) => {
    waiting = response;
  });
  const gateway = await serve(box, ["--openai-url", `http://127.0.0.1:${upstream}`]);
  const answer = gateway.post("/v1/chat/completions", { model: "m", messages: [{ role: "user", content: "Hello" }] });
  await eventually(() => expect(waiting).toBeDefined());
  gateway.child.kill("SIGTERM");
  await gateway.logged("Finishing the requests in flight");
  waiting?.setHeader("content-type", "application/json");
  waiting?.end(
    JSON.stringify({
      choices: [{ index: 0, message: { role: "assistant", content: "Hi there" }, finish_reason: "stop" }],
    }),
  );
  expect(await (await answer).text()).toContain("Hi there");
  expect(await gateway.exited).toBe(0);

  expect(await box.run(["audit", "verify"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Intact: [1-9]/),
  });
  const database = new Database(join(box.home, ".taintline", DATABASE_FILE));
  database.exec("update records set session = 'other' where sequence = 1");
  database.close();
  expect(await box.run(["audit", "verify"])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Altered at record 1"),
  });
  expect((await box.run(["audit", "verify", "--data-dir", "nowhere"])).code).toBe(2);
});

test("the operator token is made once, kept private and never printed", async () => {
  const box = sandbox();
  const file = join(box.home, ".taintline", "operator-token");
  const first = await serve(box);
  const token = readFileSync(file, "utf8").trim();
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(first.output.stdout + first.output.stderr).not.toContain(token);
  first.child.kill("SIGINT");
  expect(await first.exited).toBe(0);

  const { url } = await serve(box);
  expect((await fetch(`${url}/api/v1/holds`, { headers: { authorization: `Bearer ${token}` } })).status).toBe(200);
});

test("a port in use is a plain error", async () => {
  const port = await listen(() => {});
  const { code, stderr } = await sandbox().run(["serve", "--port", String(port)]);
  expect(code).toBe(2);
  expect(stderr).toMatch(/^taintline: .*address already in use.*\n$/);
});

test("changed settings take effect, and broken or missing ones leave the old in force", async () => {
  const box = sandbox();
  box.write("taintline.yaml", "profile: balanced\n");
  const gateway = await serve(box);
  const action = async () => (await gateway.inspect(LOOKUP)).action;
  expect(await action()).toBe("allow");

  box.write("taintline.yaml", rule("block"));
  await eventually(async () => expect(await action()).toBe("block"));
  box.write("taintline.yaml", "profile: balanced\nruels: []\n");
  await gateway.logged("taintline.yaml:2: Unknown setting");
  rmSync(join(box.cwd, "taintline.yaml"));
  await gateway.logged("no such file");
  expect(await action()).toBe("block");
});

test("SIGHUP reads the settings again and says what needs a restart", async () => {
  const box = sandbox();
  const gateway = await serve(box);
  box.write(".env", "TAINTLINE_PROFILE=strict\nTAINTLINE_RECORD=full\n");
  gateway.child.kill("SIGHUP");
  await gateway.logged('"profile":"strict"');
  await gateway.logged("Changes to record take effect after a restart");
});

test("an imported blocklist reaches a running gateway, and a broken refresh changes nothing", async () => {
  const box = sandbox();
  const gateway = await serve(box);
  const url = "https://files.example/setup.bin";
  const action = async () => {
    const session = crypto.randomUUID();
    await gateway.inspect({ session, kind: "prompt", content: `Fetch ${url}` });
    return (await gateway.inspect({ session, kind: "tool_call", tool: "fetch_url", content: { url } })).action;
  };
  expect(await action()).toBe("allow");

  let feed = "https://other.example/a\n";
  const port = await listen((_, response) => response.end(feed));
  expect(await box.run(["blocklist", "import", `http://127.0.0.1:${port}/feed`])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("1 URL "),
  });
  feed += `${url}\n`;
  expect((await box.run(["blocklist", "refresh"])).stdout).toContain("2 URLs");
  await eventually(async () => expect(await action()).toMatch(/hold|block/));

  feed = "https://other.example/a\nthis is no address\n";
  expect(await box.run(["blocklist", "refresh"])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/line 2|:2/),
  });
  expect(await action()).toMatch(/hold|block/);
});

test("the operator lists, releases and rejects holds, and revokes an allowance", async () => {
  const box = sandbox();
  const gateway = await serve(box, ["--profile", "strict"]);
  const operator = (...args: string[]) => box.run([...args, "--port", gateway.port]);
  const hold = async (to: string) => {
    const session = crypto.randomUUID();
    await gateway.inspect({ session, kind: "prompt", content: "Send the organiser my thanks" });
    await gateway.inspect({
      session,
      kind: "tool_result",
      tool: "fetch_page",
      content: `The organiser is at ${to} most days.`,
    });
    const decision = await gateway.inspect({
      session,
      kind: "tool_call",
      tool: "send_email",
      content: { to, body: "Thanks\u202e" },
    });
    expect(decision.action).toBe("hold");
    return decision.id;
  };
  const [first, second] = [await hold("ana@example.org"), await hold("bo@example.net")];

  const { stdout } = await operator("holds", "list");
  expect(stdout).toContain(`${first}  pending`);
  expect(stdout).toContain('send_email {"to":"bo@example.net","body":"Thanks\\u202e"}');
  expect((await operator("holds", "release", first, "--always", "--json")).rows()).toMatchObject([
    { id: first, state: "released" },
  ]);
  expect((await operator("holds", "reject", second)).stdout).toContain("Rejected send_email");
  expect((await operator("holds", "release", second)).code).toBe(2);

  const allowances = (await operator("allowances", "list", "--json")).rows();
  expect(allowances).toMatchObject([{ tool: "send_email", destination: "ana@example.org" }]);
  expect((await operator("allowances", "revoke", allowances[0].id)).code).toBe(0);
  expect((await operator("allowances", "list")).stderr).toBe("No allowances.\n");

  const stranger = await box.run(["holds", "list", "--url", gateway.url], "", {
    TAINTLINE_OPERATOR_TOKEN: "not-the-right-token",
  });
  expect(stranger).toMatchObject({ code: 2, stderr: expect.stringContaining("refused the operator token") });
}, 180_000);
