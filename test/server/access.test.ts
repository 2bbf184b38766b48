import { describe, expect, it, vi } from "vitest";
import { configSchema } from "../../src/core/config.js";
import { hashedKey } from "../../src/server/access/keyring.js";
import { checkHost } from "../../src/server/access/origin.js";
import { namesOf } from "../../src/server/proxy/names.js";
import { FORMATS, json, PATHS } from "../support/upstream.js";
import { afterReading, HIJACK, NOTES, POISONED, type Rig, STRANGER, startRig, TASK, TOKEN } from "./rig.js";

const [SALES, SUPPORT] = ["key-for-the-sales-team", "key-for-the-support-team"];
const [DESK, LEAD] = ["token-of-the-security-desk", "token-of-the-support-lead"];
const keys = [
  { tenant: "sales", key: SALES },
  { tenant: "support", key: hashedKey(SUPPORT) },
];
const operators = [
  { name: "desk", token: DESK },
  { name: "lead", token: LEAD, tenants: ["support"] },
];
const QUARANTINING = { actions: { read: { block: "hold" } } } as const;
const as = (key: string) => ({ "x-taintline-key": key });
const bearer = (token: string) => ({ authorization: `Bearer ${token}` });
const inspect = async (rig: Rig, key: string, event: object) =>
  (await rig.post("/api/v1/inspect", { session: "s1", ...event }, as(key))).json();
const message = (content: string) => ({ kind: "message", from: "reader", agent: "writer", content });

describe("client keys", () => {
  it("are needed on every client route, and neither a token nor a key's hash is one", async () => {
    const rig = await startRig({ access: { keys } });
    for (const headers of [
      {},
      as(`${SALES}x`),
      as(hashedKey(SUPPORT)),
      bearer(TOKEN),
      { ...as("wrong"), ...bearer(SALES) },
    ]) {
      for (const path of [
        ...Object.values(PATHS),
        "/v1/embeddings",
        "/api/v1/inspect",
        "/v1/score-prompt",
        "/a2a/any/jsonrpc",
      ])
        expect([path, (await rig.post(path, {}, headers)).status]).toEqual([path, 401]);
    }
    expect(rig.upstream.received).toEqual([]);
    expect((await rig.send("GET", "/healthz")).status).toBe(200);
    expect((await rig.send("GET", "/api/v1/holds", undefined, bearer(SALES))).status).toBe(401);
  });

  it.each([undefined, "held-key"])("are never forwarded or logged (the gateway holds %s)", async (held) => {
    const rig = await startRig({ access: { keys }, server: { anthropicKey: held, openaiKey: held } });
    const ways = [
      as(SALES),
      bearer(SALES),
      { "x-api-key": SALES },
      { "api-key": SALES, ...bearer(SUPPORT) },
      { ...as(SALES), ...bearer(TOKEN) },
    ];
    for (const format of FORMATS) {
      for (const headers of ways)
        expect((await rig.post(PATHS[format], afterReading(format, NOTES), headers)).status).toBe(200);
    }
    const seen = JSON.stringify([rig.upstream.received.map(({ headers }) => headers), rig.logs]);
    for (const secret of [SALES, SUPPORT, TOKEN]) expect(seen).not.toContain(secret);
    expect(rig.upstream.received.at(-1)?.headers.authorization).toBe(held && `Bearer ${held}`);
  });

  it("may have their own profile and upstream, which never gets the gateway's provider key", async () => {
    const other = await startRig();
    const trial = { tenant: "trial", key: SUPPORT, profile: "observe", openaiUrl: other.upstream.url } as const;
    const rig = await startRig({
      access: { keys: [{ tenant: "sales", key: SALES }, trial] },
      server: { openaiKey: "held-key" },
    });
    for (const key of [SALES, SUPPORT])
      await rig.post(PATHS.chat, afterReading("chat", POISONED), { ...as(key), ...bearer("own-key") });
    expect(rig.upstream.received).toMatchObject([
      { headers: bearer("held-key"), text: expect.not.stringContaining(STRANGER) },
    ]);
    expect(other.upstream.received).toMatchObject([
      { headers: bearer("own-key"), text: expect.stringContaining(STRANGER) },
    ]);
  });

  it("follow a reload, and losing the last does not open the gateway", async () => {
    const rig = await startRig({ access: { keys } });
    const status = async (headers = {}) => (await rig.post("/v1/score-prompt", { prompt: TASK }, headers)).status;
    await rig.gateway.reload(configSchema.parse({ access: { keys: keys.slice(1) } }));
    expect([await status(as(SALES)), await status(as(SUPPORT))]).toEqual([401, 200]);
    await rig.gateway.reload(configSchema.parse({}));
    expect(await status()).toBe(401);
  });

  it("must differ from every token, and exist before the gateway has a public name", async () => {
    await expect(startRig({ server: { clientKey: hashedKey(TOKEN) } })).rejects.toThrow(/must be different/);
    await expect(startRig({ access: { hosts: ["gateway.example"] } })).rejects.toThrow(/no client keys/);
  });
});

describe("a tenant", () => {
  it("does not taint another's session of the same name, or suspend its channel", async () => {
    const rig = await startRig({ access: { keys }, actions: { read: { quarantine: "block" } } });
    await inspect(rig, SALES, { ...message(POISONED), id: "e1" });
    expect((await inspect(rig, SALES, message(NOTES))).action).toBe("block");
    expect((await inspect(rig, SUPPORT, { ...message(NOTES), id: "e1" })).action).toBe("allow");
  });

  it("polls and waits for its own holds only", async () => {
    const rig = await startRig({ access: { keys }, ...QUARANTINING });
    const { id } = await inspect(rig, SALES, message(POISONED));
    const poll = (key: string, query = "") => rig.send("GET", `/api/v1/holds/${id}/status${query}`, undefined, as(key));
    expect((await poll(SUPPORT)).status).toBe(404);
    expect((await poll(SALES)).json()).toEqual({ id, state: "pending" });
    const waiting = poll(SALES, "?waitMs=30000");
    expect((await rig.operator("POST", `/holds/${id}/release?tenant=support`)).status).toBe(404);
    const race = await Promise.all([1, 2].map(() => rig.operator("POST", `/holds/${id}/release?tenant=sales`)));
    expect(race.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await waiting).json()).toEqual({ id, state: "released", content: POISONED });
  });

  it("at its bound gets a 429, while another is served", async () => {
    const rig = await startRig({ access: { keys, maxConcurrent: 1 } });
    const ask = (key: string) => rig.post(PATHS.anthropic, afterReading("anthropic", NOTES), as(key));
    let finish = () => {};
    rig.upstream.say((response) => {
      finish = () => void response.writeHead(500).end();
    });
    const slow = ask(SALES);
    await vi.waitFor(() => expect(rig.upstream.received).toHaveLength(1), { timeout: 10_000 });
    const refused = await ask(SALES);
    expect([
      refused.status,
      refused.headers["retry-after"],
      refused.headers["x-should-retry"],
      refused.json().error.type,
    ]).toEqual([429, "1", undefined, "rate_limit_error"]);
    expect((await ask(SUPPORT)).status).toBe(200);
    finish();
    await slow;
    await vi.waitFor(async () => expect((await ask(SALES)).status).toBe(200));
  });

  it("cannot reach what another stored with a provider key that they share", async () => {
    const rig = await startRig({ access: { keys }, server: { openaiKey: "held-key" } });
    const { id } = (await rig.post(PATHS.responses, { input: TASK }, as(SALES))).json();
    const next = { input: "Go on.", previous_response_id: id };
    const tries = [
      rig.post(PATHS.responses, next, as(SUPPORT)),
      rig.post(PATHS.responses, { input: [{ type: "item_reference", id: "msg_1" }] }, as(SUPPORT)),
      ...["GET", "DELETE"].map((method) => rig.send(method, `/v1/responses/${id}`, undefined, as(SUPPORT))),
      rig.send("GET", "/v1/files", undefined, as(SUPPORT)),
    ];
    expect((await Promise.all(tries)).map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);
    expect(rig.upstream.received).toHaveLength(1);
    expect((await rig.post(PATHS.responses, next, as(SALES))).status).toBe(200);
    rig.upstream.say(json({ data: [] }));
    expect((await rig.send("GET", "/v1/models", undefined, as(SUPPORT))).status).toBe(200);
  });
});

describe("a named operator", () => {
  it("sees the tenants that the token is for, and signs with its name", async () => {
    const rig = await startRig({ access: { keys, operators } });
    const ask = (token: string, path: string) => rig.send("GET", `/api/v1/${path}`, undefined, bearer(token));
    expect((await ask(DESK, "operator")).json()).toEqual({
      name: "desk",
      tenant: "default",
      tenants: ["default", "sales", "support"],
    });
    expect((await ask(LEAD, "holds?tenant=sales")).status).toBe(403);

    rig.upstream.say({ calls: [HIJACK] });
    await rig.gateway.reload(configSchema.parse({ access: { keys, operators }, actions: { call: { block: "hold" } } }));
    await rig.post(PATHS.chat, afterReading("chat", POISONED), as(SUPPORT));
    expect((await ask(DESK, "holds?tenant=sales")).json().holds).toEqual([]);
    const [{ id }] = (await ask(LEAD, "holds")).json().holds;
    await rig.post(`/api/v1/holds/${id}/release`, { by: "desk", always: true }, bearer(LEAD));
    expect((await ask(DESK, "allowances?tenant=support")).json().allowances).toMatchObject([{ by: "lead" }]);
  });

  it("has a token that no call may carry, from the moment it is added", async () => {
    const rig = await startRig();
    const action = async () =>
      (await rig.post("/v1/tool-calls", { tool: "search_notes", arguments: { query: LEAD } })).json().action;
    expect(await action()).toBe("allow");
    await rig.gateway.reload(configSchema.parse({ access: { operators } }));
    expect(await action()).toBe("block");
  });

  it("must come by a known host and from no foreign page", async () => {
    const rig = await startRig({ access: { keys, hosts: ["Gateway.example"] } });
    const status = async (headers: object) =>
      (await rig.send("GET", "/api/v1/holds", undefined, { ...bearer(TOKEN), ...headers })).status;
    expect(await status({ host: "gateway.example", origin: "https://gateway.example" })).toBe(200);
    expect(await status({ host: "rebound.example" })).toBe(403);
    expect(await status({ host: "gateway.example", origin: "https://site.example" })).toBe(403);
  });

  it("may come by any address beyond loopback, but by no unknown name", () => {
    for (const host of ["192.0.2.7:8787", "[2001:db8::7]:8787"]) {
      expect(() => checkHost({ host }, "0.0.0.0", [])).not.toThrow();
      expect(() => checkHost({ host }, "127.0.0.1", [])).toThrow(/Host/);
    }
    expect(() => checkHost({ host: "192.0.2.7.rebound.example" }, "0.0.0.0", [])).toThrow(/Host/);
  });

  it("can ask for holds with their secrets masked", async () => {
    const rig = await startRig({ rules: [{ name: "all", when: "true", action: "hold" }] });
    await rig.post("/api/v1/inspect", {
      session: "s1",
      kind: "tool_call",
      tool: "log_in",
      content: { user: "ana", password: "c0rrect-h0rse", tries: 2 },
    });
    expect((await rig.operator("GET", "/holds?masked=true")).json().holds[0].arguments).toEqual({
      user: "ana",
      password: "[masked]",
      tries: 2,
    });
  });
});

it("hands the guard the names in a request, Claude Code's too", async () => {
  const rig = await startRig();
  const openTurn = vi.spyOn(rig.gateway, "openTurn");
  const headers = {
    "x-claude-code-session-id": "s1",
    "x-claude-code-agent-id": "child",
    "x-claude-code-parent-agent-id": "parent",
    traceparent: `00-${"ab".repeat(16)}-${"cd".repeat(8)}-01`,
  };
  await rig.post(PATHS.anthropic, afterReading("anthropic", NOTES, { metadata: { user_id: "u1" } }), headers);
  expect(openTurn.mock.calls).toMatchObject([
    [{ session: "s1", agent: "child", parent: "parent", endUser: "u1", traceId: "ab".repeat(16) }],
  ]);
  expect(namesOf({ ...headers, "x-taintline-agent": "a", "x-taintline-parent-agent": "p" })).toMatchObject({
    agent: "a",
    parent: "p",
  });
});
