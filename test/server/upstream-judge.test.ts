import { describe, expect, it, vi } from "vitest";
import type { Upstream } from "../../src/core/judge.js";
import { FORMATS, json, PATHS } from "../support/upstream.js";
import { afterReading, NOTES, type Rig, startRig } from "./rig.js";

const schema = { type: "object", properties: { threat: { type: "boolean" } } };
const question = { question: "q", system: "Judge.", user: "A call.", schema, signal: new AbortController().signal };

/** The upstream that the proxy offers the guard for one request. */
async function offered(rig: Rig, ...request: Parameters<Rig["post"]>): Promise<Upstream | undefined> {
  const opened = vi.spyOn(rig.gateway, "openTurn");
  await rig.post(...request);
  return opened.mock.lastCall?.[0].upstream;
}

describe("the conversation's upstream, as the judge reaches it", () => {
  it.each(FORMATS)("takes one whole %s request with the same key, and counts its tokens", async (format) => {
    const rig = await startRig();
    const headers = { authorization: "Bearer theirs", "idempotency-key": "once", "x-taintline-session": "s" };
    const body = afterReading(format, NOTES, { stream: true, store: true, previous_response_id: "resp_0" });
    const upstream = await offered(rig, PATHS[format], body, headers);
    expect(upstream).toMatchObject({ id: rig.upstream.url, model: "scripted" });

    rig.upstream.say({ text: '{"threat":true}' });
    expect(await upstream?.ask(question, "cheaper")).toEqual({
      answer: '{"threat":true}',
      tokens: { input: 3, output: 5 },
    });
    const asked = rig.upstream.received.at(-1);
    expect(asked).toMatchObject({ url: PATHS[format], headers: { authorization: "Bearer theirs" } });
    expect(Object.keys(asked?.headers ?? {}).join()).not.toMatch(/idempotency|taintline/);
    const sent = rig.upstream.lastBody();
    expect(sent.response_format?.json_schema ?? sent.text?.format ?? sent.output_config.format).toMatchObject({
      schema,
    });
    expect([sent.model, sent.stream, sent.store]).toEqual([
      "cheaper",
      undefined,
      format === "anthropic" ? undefined : false,
    ]);
    expect(asked?.text).not.toMatch(/launch|resp_0/);
  });

  it("uses the key that the gateway holds, and Azure's deployment", async () => {
    const rig = await startRig({ server: { openaiKey: "held" } });
    const path = (name: string) => `/openai/deployments/${name}/chat/completions?api-version=1`;
    const upstream = await offered(rig, path("big"), afterReading("chat", NOTES), { "api-key": "theirs" });
    expect(upstream?.model).toBe("big");
    await upstream?.ask(question, "small");
    expect(rig.upstream.received.at(-1)?.url).toBe(path("small"));
    expect(JSON.stringify(rig.upstream.received.at(-1)?.headers)).toMatch(/^(?!.*theirs).*held/);
  });

  it("rejects on an error, a refusal or an unfinished answer, without the server's words", async () => {
    const rig = await startRig();
    const upstream = await offered(rig, PATHS.chat, afterReading("chat", NOTES));
    rig.upstream.say(
      json({ error: "secret" }, 429),
      json({ choices: [{ message: { refusal: "No." } }] }),
      json({ choices: [{ message: { content: "{" }, finish_reason: "length" }] }),
    );
    await expect(upstream?.ask(question, "m")).rejects.toMatchObject({
      status: 429,
      message: expect.not.stringMatching("secret"),
    });
    await expect(upstream?.ask(question, "m")).rejects.toThrow(/refused/);
    await expect(upstream?.ask(question, "m")).rejects.toThrow(/did not finish/);
  });

  it("is absent under a subscription's sign-in", async () => {
    const rig = await startRig();
    const signIns = [
      ["anthropic", { authorization: "Bearer sk-ant-oat01-dummy" }],
      ["anthropic", { authorization: "Bearer dummy", "anthropic-beta": "claude-code-20250219,oauth-2025-04-20" }],
      ["responses", { authorization: "Bearer dummy", "chatgpt-account-id": "a" }],
    ] as const;
    for (const [format, headers] of signIns)
      expect(await offered(rig, PATHS[format], afterReading(format, NOTES), headers)).toBeUndefined();
    expect(rig.upstream.received).toHaveLength(signIns.length);
  });
});
