import { afterAll, beforeAll, expect, it } from "vitest";
import { ChildServer } from "../../../src/integrations/mcp/child.js";
import { pipes, type Rig, startGateway } from "./rig.js";

let rig: Rig;
beforeAll(async () => {
  rig = await startGateway();
});
afterAll(() => rig.close());

/** The client writes its calls and closes its end, as a shell's pipe does. */
async function pipedInto(more: string) {
  const program = `const lines = require("readline").createInterface({ input: process.stdin });
    const answer = (line) => console.log(JSON.stringify({ jsonrpc: "2.0", id: JSON.parse(line).id, result: {} }));
    lines.on("line", (line) => setTimeout(answer, 200, line)); ${more}`;
  const { fromClient, toClient, ended } = pipes(rig.setting(), new ChildServer([process.execPath, "-e", program]));
  const call = (id: number) => JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params: { name: "sum" } });
  fromClient.end(`${call(1)}\n${call(2)}`);
  const { code, signal } = await ended;
  return { code, signal, results: String(toClient.read()).match(/"result":{}/g)?.length };
}

it("gets every answer from a server that quits when its input ends", async () => {
  expect(await pipedInto('lines.on("close", () => process.exit(5));')).toEqual({ code: 5, results: 2 });
});

it("ends a server that outstays its client, although it ignores SIGTERM and its child holds the pipe", async () => {
  const stubborn = `process.on("SIGTERM", () => {});
    const untilClosed = "setInterval(() => require('fs').writeSync(1, ' '), 100)";
    require("child_process").spawn(process.execPath, ["-e", untilClosed], { stdio: ["ignore", 1, "ignore"] });`;
  expect(await pipedInto(stubborn)).toEqual({ code: 0, results: 2 });
});
