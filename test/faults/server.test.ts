import { Agent, request } from "node:http";
import { describe, expect, test } from "vitest";
import { drain, hungUpOn, slowClients, upstreamResets, vanishingClients } from "../../bench/faults/connections.js";
import { TOKEN, until, withEnv, withGateway } from "../../bench/faults/gateway.js";
import { LIMITS, tryLimit } from "../../bench/faults/limits.js";
import { openTogether, plainRequest, questionAfter } from "../../bench/faults/load.js";
import { mixedWork } from "../../bench/faults/soak.js";
import { LIGHT, shared } from "./program.js";

const MAX_REQUESTS = 100;
const gateway = shared(
  withEnv(LIGHT, {
    TAINTLINE_MAX_REQUESTS: `${MAX_REQUESTS}`,
    // Which leaves 64 MB for bodies, and 48 MB for large ones.
    NODE_OPTIONS: "--max-old-space-size=400",
  }),
);

test("mixed work gets the answers that it should", async () => {
  const outcomes = await mixedWork(gateway(), 150, 100, MAX_REQUESTS / 2);
  expect(Object.keys(outcomes).sort()).toEqual(["passed", "refused", "settled", "vanished"]);
});

describe("overload", () => {
  test("past the bound on requests the answer is 429, while operators are served", async () => {
    const { open, finish } = await openTogether(gateway(), MAX_REQUESTS + 20, questionAfter(100));
    expect(open).toBe(MAX_REQUESTS);
    expect((await gateway().operator("/holds")).status).toBe(200);
    expect((await gateway().health()).faults).toEqual([]);
    expect(await finish()).toEqual({ whole: MAX_REQUESTS, 429: 20 });
    expect(await plainRequest(gateway())).toBe("whole");
  });

  test("large bodies leave room for small ones, and give theirs back", async () => {
    const padding = "x".repeat(20 * 1024 * 1024);
    const large = () => openTogether(gateway(), 1, (...given) => ({ ...questionAfter(100)(...given), padding }));
    // The padding is a text past the size that is read.
    const served = { uninspected: 1 };
    const taken = [await large(), await large()];
    expect((await large()).open).toBe(0);
    expect(await plainRequest(gateway())).toBe("whole");
    expect(await Promise.all(taken.map(({ finish }) => finish()))).toEqual([served, served]);
    expect(await (await large()).finish()).toEqual(served);
  });
});

describe("connections", () => {
  test("slow clients are cut off, and those who wait for a slow provider or keep a channel are not", () =>
    withGateway(withEnv(LIGHT, { TAINTLINE_CLIENT_TIMEOUT_MS: "1000" }), async (gateway) => {
      const headers = { authorization: `Bearer ${TOKEN}` };
      const channel = request(`${gateway.url}/api/v1/mcp`, { method: "POST", headers, agent: new Agent() });
      const heard: string[] = [];
      channel.on("response", (answer) => answer.on("data", (line) => heard.push(String(line)))).flushHeaders();
      expect(await slowClients(gateway, 5)).toMatchObject({
        stalledBody: { 408: 5 },
        meanwhile: "whole",
        honest: { whole: 5 },
      });
      channel.end("{}\n");
      await until("the channel answers", () => heard.join("").includes('"number":0'));
      await until("the log names the cause", () => gateway.log.includes('"error":"client_too_slow"'));
    }));

  test("clients that vanish keep no place and no upstream request", async () => {
    await vanishingClients(gateway(), 10);
    await until("every place is free", async () => {
      const { open, finish } = await openTogether(gateway(), MAX_REQUESTS, questionAfter(100));
      await finish();
      return open === MAX_REQUESTS;
    });
  });

  test("a reset in the middle of a call gives an error, and no part of the call", async () => {
    const { endings, afterwards } = await upstreamResets(gateway(), 20);
    expect(Object.keys(endings).sort()).toEqual(["200 with an error", "502 with an error"]);
    expect(afterwards).toBe("whole");
  });

  test("what is not HTTP gets a 400", async () => {
    expect(await hungUpOn(gateway(), "hello there\r\n\r\n")).toBe("400");
  });
});

test.each(Object.entries(LIMITS))("the limit on %s", async (_, limit) => {
  if (!limit.isHeavy) expect(await tryLimit(gateway(), limit, limit.most)).toMatchObject({ status: 200 });
  const message = expect.stringMatching(/\d/);
  expect(await tryLimit(gateway(), limit, limit.most + 1)).toMatchObject({ status: limit.refusal, message });
});

test("SIGTERM lets open streams finish, and leaves a chain that verifies", async () => {
  expect(await drain(gateway(), 10)).toEqual({ finished: { whole: 10 }, cut: {}, exitCode: 0 });
});
