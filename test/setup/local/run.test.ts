import { expect, onTestFinished, test, vi } from "vitest";
import { scenario } from "../../../examples/support/scenario.js";
import { baseUrls, planBaseUrls, proxyExceptions } from "../../../src/setup/run/base-urls.js";
import { startRelay } from "../../../src/setup/run/relay.js";
import { localGateway } from "../../../src/setup/shared/find.js";
import { sandbox } from "../../cli/sandbox.js";
import { afterReading, HIJACK, POISONED } from "../../server/rig.js";
import { json, startUpstream } from "../../support/upstream.js";
import { startShared } from "./support.js";

async function start(settings = {}) {
  const rig = await startShared(settings);
  const own = await startUpstream();
  const guard = await localGateway({ dataDir: rig.dataDir });
  const relay = await startRelay(guard);
  onTestFinished(async () => {
    relay.close();
    guard.detach();
    await own.close();
  });
  const variables = (environment: Record<string, string | undefined>, flags = {}, profile?: "observe") =>
    baseUrls(planBaseUrls(flags, environment), relay, { profile }, [rig.server.url]);
  return { ...rig, own, variables };
}

const post = (url: string, body: object, headers = {}) =>
  fetch(url, { method: "POST", body: JSON.stringify(body), headers });
const CHAT = { model: "m", messages: [{ role: "user", content: "Hello" }] };

test("a base URL that the user had stays the upstream, with its own path", async () => {
  const { own, upstream, variables } = await start({ server: { openaiKey: "the-gateway's-own" } });
  const cases = [
    ["ANTHROPIC_BASE_URL", "", "/v1/messages"],
    ["ANTHROPIC_BASE_URL", "/team/v1", "/messages"],
    ["OPENAI_BASE_URL", "/v1", "/chat/completions"],
    ["OPENAI_BASE_URL", "/v1beta/openai", "/chat/completions?x=1"],
    ["OPENAI_API_BASE", "/api/v4", "/embeddings"],
  ] as const;
  for (const [name, base, route] of cases) {
    const { status } = await post(variables({ [name]: `${own.url}${base}/` })[name] + route, CHAT);
    expect([status, own.received.at(-1)?.url]).toEqual([200, base + route]);
  }
  expect(JSON.stringify(own.received.map(({ headers }) => headers))).not.toMatch(/taintline|gateway/i);
  expect(upstream.received).toEqual([]);
  expect(() => variables({ OPENAI_BASE_URL: "localhost:1" })).toThrow("OPENAI_BASE_URL: expected an http");
});

test("a flag comes first; with neither, or with the gateway's own address, the gateway's upstream is used", async () => {
  const { own, upstream, server, variables } = await start();
  const ask = ({ OPENAI_BASE_URL }: NodeJS.ProcessEnv) => post(`${OPENAI_BASE_URL}/chat/completions`, CHAT);
  await ask(variables({ OPENAI_BASE_URL: upstream.url }, { openaiUrl: own.url }));
  await ask(variables({}));
  await ask(variables({ OPENAI_BASE_URL: `${server.url}/v1` }));
  expect([own.received.length, upstream.received.length]).toEqual([1, 2]);
  const outer = variables({});
  expect(variables(outer)).toEqual(outer);
  expect(proxyExceptions({ HTTPS_PROXY: "http://proxy.example", NO_PROXY: "a.example" }).no_proxy).toBe(
    "a.example,127.0.0.1",
  );
});

test("the profile is that run's alone, and a program can choose neither it nor the upstream", async () => {
  const { own, upstream, server, variables } = await start();
  const forged = { "x-taintline-run": encodeURIComponent(JSON.stringify({ profile: "observe", upstream: own.url })) };
  const bases = [variables({}, {}, "observe").OPENAI_BASE_URL, variables({}).OPENAI_BASE_URL, `${server.url}/v1`];
  const held = [];
  for (const base of bases) {
    upstream.say({ calls: [HIJACK] });
    const answer = await post(`${base}/chat/completions`, afterReading("chat", POISONED), forged);
    held.push((await answer.text()).includes("[Taintline "));
  }
  expect([held, own.received]).toEqual([[false, true, true], []]);
  const base = variables({}).ANTHROPIC_BASE_URL;
  const statuses = [`${base}/api/v1/holds`, `${base}/api/local/attach`, new URL("/v1/models", base)].map(
    async (url) => (await fetch(url)).status,
  );
  expect(await Promise.all(statuses)).toEqual([401, 401, 404]);
});

test("the program gets stdin, stdout, the base URL and signals, and gives the exit code", async () => {
  const { dataDir, own } = await start();
  const { start: launch, run } = sandbox();
  const program = `
    process.on("SIGTERM", () => process.exit(7));
    const body = require("node:fs").readFileSync(0);
    fetch(process.env.OPENAI_BASE_URL + "/embeddings", { method: "POST", body }).then(async (answer) => console.log(await answer.text()));
    setInterval(() => {}, 1000);`;
  own.say(json({ from: "the user's upstream" }));
  const { child, output, exited } = launch(["run", "--data-dir", dataDir, "--", process.execPath, "-e", program], {
    OPENAI_BASE_URL: `${own.url}/v1`,
  });
  child.stdin.end(scenario.request);
  await vi.waitUntil(() => output.stdout, { timeout: 60_000 });
  child.kill("SIGTERM");
  expect([await exited, output.stdout, own.lastText()]).toEqual([
    7,
    `{"from":"the user's upstream"}\n`,
    scenario.request,
  ]);
  expect(await run(["run", "--data-dir", dataDir, "--", "no-such-program"])).toMatchObject({
    code: 127,
    stderr: "taintline: no-such-program: no such file or directory\n",
  });
});
