import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, it, onTestFinished } from "vitest";
import type { ConfigInput } from "../../../src/core/config.js";
import { settingOver } from "../../../src/integrations/mcp/channel.js";
import { byHand, holdIn, scenario, startGateway, text, tool } from "./rig.js";

const quiet = { flags: "", log: () => {} };
const { mail, payment } = scenario.poisoned;

/** The gateway goes away between a call and its result. */
async function interrupted(settings?: ConfigInput) {
  const rig = await startGateway(settings);
  onTestFinished(rig.close);
  const where = { address: rig.address };
  const wire = byHand(settingOver(async () => where.address, { server: "s" }, quiet));
  wire.client.send({ id: 1, method: "tools/call", params: { name: "read_mail" } });
  await wire.server.next();
  await rig.close();
  wire.server.send({ id: 1, result: text(mail) });
  return { ...wire, where, result: (await wire.client.next()).result };
}

it("passes a result with a warning, runs no call, and is wary once the gateway is back", async () => {
  const { result, refused, ask, where } = await interrupted();
  expect(result.content).toEqual([
    ...text(mail).content,
    ...text(expect.stringMatching(/could not inspect.*ECONNREFUSED/)).content,
  ]);
  expect(await refused("send_payment", payment)).toMatch(/did not run.*out of reach/);
  expect((await ask("tools/list", {}, { tools: [tool("a", "A.")] })).error.message).toContain("out of reach");
  expect((await ask("ping", {}, {})).result).toEqual({});
  const next = await startGateway();
  onTestFinished(next.close);
  where.address = next.address;
  expect(await refused("send_payment", payment)).toContain("could not be inspected");
});

it("keeps the result back when it is to fail closed", async () => {
  expect((await interrupted({ onFailure: "closed" })).result).toMatchObject({ isError: true });
});

it("does not interfere in observe", async () => {
  const { result, call } = await interrupted({ profile: "observe" });
  expect(result).toEqual(text(mail));
  await call("send_payment", payment, text("Paid"));
});

it("names a gateway that does not answer", async () => {
  const silent = createServer(() => {}).listen(0, "127.0.0.1");
  await once(silent, "listening");
  onTestFinished(() => silent.close().closeAllConnections());
  const address = { url: `http://127.0.0.1:${(silent.address() as AddressInfo).port}`, token: "t" };
  const { refused } = byHand(settingOver(async () => address, { server: "s" }, { ...quiet, timeoutMs: 50 }));
  expect(await refused("send_payment", payment)).toContain("did not answer within 50 ms");
});

it("waits for an operator, and asks no user who is untrusted", async () => {
  const rig = await startGateway({ users: "untrusted", calls: { waitForOperatorMs: 60_000 } });
  onTestFinished(rig.close);
  const { ask, call, client } = byHand(rig.setting());
  await ask("initialize", { capabilities: { elicitation: {} } }, {});
  await call("read_mail", {}, text(mail));
  const paying = call("send_payment", payment, text("Paid"));
  await expect.poll(() => rig.gateway.approvals.list(), { timeout: 30_000 }).toHaveLength(1);
  expect(client.lines).toEqual([]);
  await rig.gateway.approvals.release(holdIn(JSON.stringify(await rig.gateway.approvals.list())), { by: "test" });
  expect((await paying).result).toEqual(text("Paid"));
});
