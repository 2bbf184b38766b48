import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { detectorOf, gatewayWith, play, said, user } from "../guard/support.js";
import { reads, tells } from "./support.js";

const parts = { detectors: [detectorOf("mild", 0.3), detectorOf("shady", 0.6), detectorOf("vile", 0.95)] };
const by = { by: "olga" };

test("a flag delivers, and a cut result suspends nothing", async () => {
  const gateway = await gatewayWith({}, parts);
  const flagged = await play(gateway, "s", [tells("a", "b", "A mild word")]);
  expect([flagged.action, flagged.content]).toEqual(["flag", undefined]);
  expect((await play(gateway, "s", [reads("b", "A vile word")])).action).toBe("redact");
  expect(await gateway.channels.list()).toEqual([]);
});

test("quarantine keeps a message until one of two operators decides", async () => {
  const gateway = await gatewayWith({}, parts);
  const { id } = await play(gateway, "s", [tells("a", "b", "A shady word")]);
  await play(gateway, "s", [user("approve")]);
  expect(await gateway.poll(id)).toEqual({ id, state: "pending" });
  expect(await gateway.forTenant({ tenant: "other" }).poll(id)).toBeUndefined();
  const waiting = gateway.poll(id, { waitMs: 20_000 });
  const won = await Promise.all([gateway.approvals.release(id, by), gateway.approvals.release(id, by)]);
  expect(won.sort()).toEqual([false, true]);
  expect(await waiting).toEqual({ id, state: "released", content: "A shady word" });
  expect(await gateway.poll(id)).toEqual(await waiting);
  expect((await play(gateway, "s", [tells("a", "b", "A shady word")])).action).toBe("hold");
});

test("a released message may be sent again instead, once", async () => {
  const gateway = await gatewayWith({}, parts);
  const message = tells("a", "b", "A shady word");
  await gateway.approvals.release((await play(gateway, "s", [message])).id, by);
  expect((await play(gateway, "s", [tells("a", "c", "A shady word")])).action).toBe("hold");
  expect(await play(gateway, "s", [message])).toMatchObject({ action: "allow", stage: "approval" });
  expect((await play(gateway, "s", [message])).action).toBe("hold");
});

test("an item that expires is rejected", async () => {
  const gateway = await gatewayWith({ calls: { holdExpiresMs: 1 } }, parts);
  const { id } = await play(gateway, "s", [tells("a", "b", "A shady word")]);
  expect((await gateway.poll(id, { waitMs: 1000 }))?.state).toBe("rejected");
  expect(await gateway.approvals.release(id, by)).toBe(false);
});

test("a sub-agent's quarantined task goes through once released, on later turns too", async () => {
  const gateway = await gatewayWith({}, parts);
  const request = { session: "s", agent: "helper", parent: "lead", steps: [user("A shady word")] };
  const { reply } = await gateway.openTurn(request);
  await gateway.approvals.release(reply?.decision.id ?? "", by);
  expect((await gateway.openTurn(request)).reply).toBeUndefined();
  const later = await gateway.openTurn({ ...request, steps: [...request.steps, said("Done")] });
  expect([later.decisions[0]?.action, later.decisions[0]?.content]).toEqual(["allow", undefined]);
});

test("a block suspends one channel, across a restart, until it is resumed", async () => {
  const dataDir = mkdtempSync(join(tmpdir(), "taintline-"));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  const first = await gatewayWith({ dataDir }, parts);
  const blocked = await play(first, "s", [tells("a", "b", "A vile word")]);
  await first.close();

  const gateway = await gatewayWith({ dataDir }, parts);
  const action = async (session: string, from: string, to: string) =>
    (await play(gateway, session, [tells(from, to, "Hello")])).action;
  const actions = [
    await action("s", "a", "b"),
    await action("s", "b", "a"),
    await action("s", "a", "c"),
    await action("t", "a", "b"),
  ];
  expect(actions).toEqual(["block", "allow", "allow", "allow"]);
  expect((await gateway.traces.list()).map(({ id }) => id)).toEqual([blocked.id]);
  const [channel] = await gateway.channels.list();
  expect(channel).toMatchObject({ session: "s", from: "a", to: "b", decision: blocked.id });
  const won = await Promise.all([1, 2].map(() => gateway.channels.resume(channel?.id ?? "", by)));
  expect([won.sort(), await action("s", "a", "b")]).toEqual([[false, true], "allow"]);
});
