import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { MAX_SESSION_SIZE } from "../../src/history/sessions/bounds.js";
import { EmbeddedSessions } from "../../src/store/sessions/embedded.js";
import {
  called,
  callIn,
  gatewayWith,
  HIJACKED,
  MAIL,
  play,
  result,
  STRANGER,
  unreliable,
  user,
} from "../guard/support.js";

const KEY = { tenant: "default", session: "events/s" };

async function twoOn(state = { isAway: false }) {
  const store = new EmbeddedSessions();
  const [a, b] = await Promise.all([
    gatewayWith({}, { sessions: unreliable(store, state) }),
    gatewayWith({}, { sessions: store }),
  ]);
  return { a, b, store, log: async () => (await store.exchange(KEY, undefined, [], 60_000)).records };
}

test("two gateways share a session, and concurrent events lose no update", async () => {
  const { a, b, log } = await twoOn();
  await Promise.all(Array.from({ length: 40 }, (_, n) => play(n % 2 ? a : b, "s", [result(`Item ${n}`)])));
  expect(await log()).toHaveLength(40);
  for (const [n, step] of HIJACKED.entries()) await play(n % 2 ? a : b, "s", [step]);
  const [first, second] = await Promise.all([a, b].map((each) => play(each, "s", [{ ...called(MAIL), id: "once" }])));
  expect([first?.action, second?.id]).toEqual(["hold", first?.id]);
  await a.openTurn({ session: "named", steps: HIJACKED });
  expect((await callIn(b, [user("Go on")], MAIL, { session: "named" })).origins?.[0]?.origin).toBe("directive");
});

test("tenants share nothing, and one cannot push out another's sessions", async () => {
  const gateway = await gatewayWith({}, { sessions: new EmbeddedSessions({ maxSize: 5000 }) });
  const other = gateway.forTenant({ tenant: "other" });
  await play(gateway, "s", HIJACKED);
  for (let n = 0; n < 20; n++) await play(other, `flood${n}`, [result("Tea. ".repeat(100))]);
  expect((await play(other, "s", [called(MAIL)])).origins?.[0]?.origin).toBe("model");
  expect((await gateway.runtime.sessions.exchange(KEY, undefined, [], 1000)).records).toHaveLength(HIJACKED.length);
});

test("in an outage risky calls are held, and the events reach the log afterwards by themselves", async () => {
  const state = { isAway: true };
  const { a, b, log } = await twoOn(state);
  const asked = await play(a, "t", [user(`Mail the list to ${STRANGER}`), called(MAIL)]);
  expect(asked).toMatchObject({ action: "hold", status: "uninspected", failures: [{ detector: "session" }] });
  expect(a.health().faults).toEqual(["It is away"]);
  await play(a, "s", HIJACKED);
  state.isAway = false;
  await vi.waitUntil(async () => (await log()).length === HIJACKED.length, 10_000);
  expect(await play(b, "s", [called(MAIL)])).toMatchObject({ action: "hold", status: "inspected" });
});

test("a log that its store has lost is written back", async () => {
  const { a, b, store } = await twoOn();
  await play(a, "s", HIJACKED);
  await store.delete(KEY);
  await play(a, "s", [result("Tea.")]);
  expect((await play(b, "s", [called(MAIL)])).origins?.[0]?.origin).toBe("directive");
});

test("an idle session expires", async () => {
  const gateway = await gatewayWith({ sessions: { idleMs: 20 } });
  await play(gateway, "s", HIJACKED);
  await sleep(60);
  expect((await play(gateway, "s", [called(MAIL)])).origins?.[0]?.origin).toBe("model");
});

test("padding keeps a session within its bound, and washes out no origin", { timeout: 120_000 }, async () => {
  const gateway = await gatewayWith({ detectors: { enabled: false } });
  const padding = Array.from({ length: 3 }, () => result("a".repeat(MAX_SESSION_SIZE * 0.4)));
  const { action, origins } = await play(gateway, "s", [...HIJACKED, ...padding, called(MAIL)]);
  expect([action, origins?.[0]?.origin]).toEqual(["hold", "directive"]);
  const { records } = await gateway.runtime.sessions.exchange(KEY, undefined, [], 1000);
  expect(records.join("").length).toBeLessThan(MAX_SESSION_SIZE);
});
