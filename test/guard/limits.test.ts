import { existsSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { withoutOwnSecrets } from "../../src/core/environment.js";
import { BusyError } from "../../src/core/errors.js";
import { ModelProcess } from "../../src/detect/model/supervisor.js";
import { MAX_CHARACTERS } from "../../src/detect/scanner/limits.js";
import { Line } from "../../src/detect/scanner/line.js";
import { startRig } from "../server/rig.js";
import { gatewayWith, INJECTION, play, result, user } from "./support.js";

test("a long text keeps its start, with its cuts and a notice, and gives the same bytes again", async () => {
  const gateway = await gatewayWith();
  const steps = [user("Sum it up."), result(`Tea.\n\n${INJECTION}\n\nCake.${" ".repeat(MAX_CHARACTERS)}The end.`)];
  const { action, status, content } = (await gateway.openTurn({ steps })).decisions[1];
  expect([action, status, content.replace(/\s+/g, " ")]).toEqual([
    "redact",
    "uninspected",
    "Tea. [removed by Taintline] Cake. [Taintline withheld the rest of this text, because it is longer than 4,000,000 characters]",
  ]);
  expect((await gateway.openTurn({ steps, session: "another" })).decisions[1].content === content).toBe(true);
});

test("a list of 499,000 items is withheld, and leaves nothing in its session or for an operator", async () => {
  const gateway = await gatewayWith({ onFailure: "open" });
  const decision = await play(gateway, "s", [result(Array(499_000).fill("item"))]);
  expect(decision).toMatchObject({ action: "block", notice: expect.stringContaining("100,000 keys and values") });
  expect((await gateway.engine.session("s")).size).toBeLessThan(1000);
  expect(await gateway.approvals.list()).toEqual([]);
});

test.each([
  ["encoded parts", result(`${btoa("The tea is at four.")} `.repeat(51_000))],
  ["disguised parts", result(`1gn0r3${" a".repeat(600)} `.repeat(501))],
  ["pages", { ...result("Page one."), unreadable: "images in a PDF; too_large: the pages of a PDF past 1000" }],
])("what has more %s than are read is withheld", async (_, step) => {
  expect(await play(await gatewayWith(), "s", [step])).toMatchObject({
    action: "block",
    notice: expect.stringContaining("too_large"),
  });
});

test("a file that has waited too long for its turn is to be sent again", async () => {
  const step = { ...result(""), unreadable: "busy: a PDF that waited over 20 s behind others" };
  await expect(play(await gatewayWith(), "s", [step])).rejects.toBeInstanceOf(BusyError);
});

test("observe withholds nothing, and says that it would have", async () => {
  const decision = await play(await gatewayWith({ profile: "observe" }), "s", [result(Array(200_000).fill(0))]);
  expect(decision).toMatchObject({ action: "flag", wouldHave: "block", status: "uninspected" });
  expect(decision.content).toBeUndefined();
});

test.each(
  [
    [`{${'"k":0,'.repeat(1_600_000)}"k":0}`, "1000000 keys"],
    [`[${"0,".repeat(4_000_000)}0]`, "4000000 values"],
    [`[${"0,".repeat(100_000)}0]`, "100000 keys and values"],
  ].map(([content, limit]) => ({ content, limit })),
)("an answer with more than $limit is refused", async ({ content, limit }) => {
  const answer = await (await startRig()).post(
    "/api/v1/inspect",
    `{"session":"s","kind":"output","content":${content}}`,
  );
  expect([answer.status, answer.json().error.message]).toEqual([400, expect.stringContaining(limit)]);
});

test("in line, a tenant's large texts hold up neither its small ones nor another tenant's", async () => {
  const line = new Line(() => true);
  const begun = [];
  const wait = (tenant, digest, size, work = () => new Promise(() => {})) =>
    line.wait({ tenant, digest, size, work: () => begun.push(digest) && work() }, performance.now() + 20);
  const flood = Array.from({ length: 100 }, (_, index) => wait("loud", `large ${index}`, 200_000));
  const done = async () => ({ isDone: true });
  const others = await Promise.all([wait("loud", "small", 100, done), wait("quiet", "large 0", 200_000, done)]);
  expect(others).toEqual([{ isDone: true }, { isDone: true }]);
  expect(await Promise.all(flood)).toEqual(Array(100).fill(undefined));
  expect(begun).toEqual(["large 0", "large 1", "small", "large 0"]);
});

test.skipIf(!existsSync("/proc/self/environ"))(
  "the model's process has none of the gateway's environment",
  async () => {
    vi.stubEnv("OPENAI_API_KEY", "dummy-key");
    onTestFinished(() => void vi.unstubAllEnvs());
    const model = await ModelProcess.start({});
    onTestFinished(() => model.close());
    const environment = readFileSync(`/proc/${model.pid}/environ`, "utf8");
    expect(environment).toContain("NODE_CHANNEL_FD");
    expect(environment).not.toContain("dummy-key");
  },
);

test("a guarded program keeps its own keys, and gets none of Taintline's", () => {
  const own = ["HOLDS_KEY", "OPERATOR_TOKEN", "JUDGE_API_KEY", "DATABASE_URL", "REDIS_URL", "ACCESS_KEYS"];
  const kept = { OPENAI_API_KEY: "a", TAINTLINE_DATA_DIR: "b" };
  expect(withoutOwnSecrets({ ...kept, ...Object.fromEntries(own.map((name) => [`TAINTLINE_${name}`, "c"])) })).toEqual(
    kept,
  );
});
