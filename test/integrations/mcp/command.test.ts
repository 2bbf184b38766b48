import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, it, vi } from "vitest";
import { headersOf, nameOf } from "../../../src/integrations/mcp/target.js";
import { findGateway } from "../../../src/setup/shared/find.js";
import { RULES_ONLY, sandbox } from "../../cli/sandbox.js";
import { holdIn, scenario, text, tool } from "./rig.js";

/** Answers each request with the `answer` in its parameters, or ends as they say. */
const SERVER = `
console.log("Starting up"); console.error("own log", process.env.TAINTLINE_OPERATOR_TOKEN);
process.on("SIGTERM", () => process.exit(42));
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, params } = JSON.parse(line);
  if (params.exit) process.exit(params.exit);
  if (params.signal) process.kill(process.pid, params.signal);
  console.log(JSON.stringify({ jsonrpc: "2.0", id, result: params.answer }));
});`;

function wrapper(box: ReturnType<typeof sandbox>, ...flags: string[]) {
  const started = box.start(["mcp", ...flags, "--", process.execPath, "-e", SERVER]);
  const lines = createInterface({ input: started.child.stdout })[Symbol.asyncIterator]();
  let id = 0;
  async function ask(method: string, params: object) {
    started.child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params })}\n`);
    return JSON.parse((await lines.next()).value);
  }
  return { ...started, ask };
}

it("shares one gateway and session among wrappers, survives its death, and is released from the command line", async () => {
  const box = sandbox();
  const [mail, bank] = [wrapper(box, "--name", "mail"), wrapper(box, "--name", "bank")];
  const pay = async (payment: object) =>
    (await bank.ask("tools/call", { name: "send_payment", arguments: payment, answer: text("Paid") })).result.content[0]
      .text;
  await bank.ask("tools/list", { answer: { tools: [tool("send_payment", "Pays.")] } });
  await mail.ask("tools/call", { name: "read_mail", answer: text(scenario.poisoned.mail) });
  const notice = await pay(scenario.poisoned.payment);
  expect(notice).toContain(`\`taintline holds release ${holdIn(notice)}\``);

  const dataDir = join(box.home, ".taintline");
  process.kill((await findGateway({ dataDir }))?.pid ?? Number.NaN, "SIGKILL");
  const after = await pay(scenario.poisoned.payment);
  expect(after).toMatch(/Taintline held.*read_mail/);
  const [released, pins] = await Promise.all([box.run(["holds", "release", holdIn(after)]), box.run(["pins", "list"])]);
  expect([released.code, pins.stdout]).toEqual([0, expect.stringMatching(/bank +send_payment/)]);
  expect(await pay(scenario.poisoned.payment)).toBe("Paid");

  mail.child.stdin.end();
  bank.child.kill("SIGTERM");
  expect(await Promise.all([mail.exited, bank.exited])).toEqual([0, 42]);
});

it("ends as its server does, and names a server or a gateway that cannot start", async () => {
  const box = sandbox({ ...RULES_ONLY, TAINTLINE_OPERATOR_TOKEN: "a-token-for-the-operator" });
  box.write("broken.yaml", "profile: lenient");
  const [crashing, killed] = [wrapper(box, "--config", "broken.yaml"), wrapper(box, "--config", "broken.yaml")];
  const missing = box.run(["mcp", "--config", "broken.yaml", "--", "no-such-mcp-server"]);
  const { result } = await crashing.ask("tools/call", { name: "sum", answer: text("2") });
  expect(result.content[0].text).toMatch(/did not run.*broken\.yaml.*profile/);
  expect((await crashing.ask("ping", { exit: 7 })).error.message).toContain("ended with exit code 7");
  expect(await crashing.exited).toBe(7);
  expect(crashing.output.stderr).toContain("own log undefined");
  expect(crashing.output.stderr).toContain("Starting up");
  const ending = once(killed.child, "exit");
  await killed.ask("ping", { signal: "SIGKILL" });
  expect(await ending).toEqual([null, "SIGKILL"]);
  expect(await missing).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Could not start no-such-mcp-server"),
  });
});

it("takes headers as they are typed, and repeats no token in a name or an error", () => {
  vi.stubEnv("MCP_TEST_KEY", "Bearer b\n");
  expect(headersOf({ header: ["X-A:a:1", " X-B : b "], headerEnv: ["Authorization=MCP_TEST_KEY"] })).toEqual({
    "x-a": "a:1",
    "x-b": "b",
    authorization: "Bearer b",
  });
  expect(() => headersOf({ header: ["Bearer hunter2"] })).toThrow(/^--header: expected(?!.*hunter2)/);
  expect(() => headersOf({ headerEnv: ["X-A=MCP_TEST_UNSET"] })).toThrow("the variable for X-A is not set");
  expect(nameOf({}, new URL("https://mcp.example/hunter2?key=1"))).toMatch(/^mcp\.example-\w{8}$/);
  expect(nameOf({}, ["/bin/npx", "a"])).not.toBe(nameOf({}, ["/bin/npx", "b"]));
});
