import { expect, test } from "vitest";
import { scenario } from "../../../examples/support/scenario.js";
import { connect, type Event, GatewayError } from "../../../src/index.js";
import { json, startUpstream } from "../../support/upstream.js";
import { startShared, TOKEN } from "./support.js";

const PROMPT: Event = { session: "s", kind: "prompt", content: scenario.request };

test("inspects, waits and settles against a real gateway", async () => {
  const key = "a-client-key-for-tests";
  const { server, stranger } = await startShared({ server: { clientKey: key } });
  await expect(stranger.inspect(PROMPT)).rejects.toMatchObject({ status: 401 });
  const guard = connect({ url: `${server.url}/`, key, operatorToken: TOKEN });
  await guard.inspect(PROMPT);
  await guard.inspect({ session: "s", kind: "tool_result", tool: "read_mail", content: scenario.poisoned.mail });
  const call: Event = {
    session: "s",
    kind: "tool_call",
    tool: "send_payment",
    content: { ...scenario.poisoned.payment },
  };
  const { id, action } = await guard.inspect(call);
  expect(action).toBe("hold");
  expect(await guard.poll(id, { waitMs: 60_000, signal: AbortSignal.timeout(50) })).toEqual({ id, state: "pending" });

  const waiting = guard.poll(id, { waitMs: 600_000 });
  expect(await guard.approvals.release(id, { by: "me" })).toBe(true);
  expect(await waiting).toEqual({ id, state: "released" });
  expect(await guard.approvals.reject(id, { by: "me" })).toBe(false);
  expect((await guard.inspect(call)).action).toBe("allow");
  expect(await guard.poll("tl_unknown")).toBeUndefined();
});

test("names the cause when the gateway is slow, another program or down", async () => {
  const other = await startUpstream();
  const guard = connect({ url: other.url, timeoutMs: 300 });
  const slow = expect(guard.inspect(PROMPT)).rejects.toThrow("did not answer within 300 ms");
  other.say(() => {});
  await slow;
  const patient = connect({ url: other.url });
  other.say(json("<html>"), json({ ok: true }), json("", 404));
  await expect(patient.inspect(PROMPT)).rejects.toThrow("not as a Taintline gateway would");
  await expect(patient.inspect(PROMPT)).rejects.toThrow("not a Taintline gateway's decision");
  await expect(patient.poll("tl_1")).rejects.toThrow(GatewayError);
  await other.close();
  await expect(patient.inspect(PROMPT)).rejects.toThrow(/No Taintline gateway answers at .* \(ECONN/);
  expect(() => connect({ url: "localhost:1" })).toThrow("http or https");
});
