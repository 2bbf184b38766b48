import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { SignIn } from "../../src/server/dashboard/sign-in.js";
import { sandbox } from "../cli/sandbox.js";
import { NAMED_TOKEN, type Rig, startRig, TOKEN } from "./rig.js";

let rig: Rig;
beforeAll(async () => {
  rig = await startRig();
});
afterAll(() => rig.close());
afterEach(() => vi.useRealTimers());

const bearer = (secret: string) => ({ authorization: `Bearer ${secret}` });
const redeem = (link: string) => {
  const { origin, hash } = new URL(link);
  return fetch(`${origin}/dashboard/sign-in`, { method: "POST", body: JSON.stringify({ code: hash.slice(6) }) });
};
const read = async (url: string, pass: string, route: string) =>
  (await fetch(`${url}/api/v1/${route}`, { headers: bearer(pass) })).json();

test("a code lasts 15 minutes, and a pass 12 hours", () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const signIn = new SignIn(TOKEN);
  const [early, late, pass] = [signIn.newCode(TOKEN), signIn.newCode(TOKEN), `Bearer ${signIn.passFor(TOKEN)}`];
  vi.advanceTimersByTime(14 * 60_000);
  expect([signIn.redeem(early), signIn.redeem(early)]).toEqual([TOKEN, undefined]);
  vi.advanceTimersByTime(2 * 60_000);
  expect([signIn.redeem(late), signIn.tokenIn(pass)]).toEqual([undefined, TOKEN]);
  vi.advanceTimersByTime(12 * 3_600_000);
  expect(signIn.tokenIn(pass)).toBeUndefined();
});

test("a pass outlives a restart, but not an edit or a new token", () => {
  const pass = `Bearer ${new SignIn(TOKEN).passFor(NAMED_TOKEN)}`;
  expect(new SignIn(TOKEN).tokenIn(pass)).toBe(NAMED_TOKEN);
  expect(new SignIn(`${TOKEN}-2`).tokenIn(pass)).toBeUndefined();
  for (const edited of [pass.slice(0, -4), pass.slice(0, 30), "Bearer tlpass_", `${pass}AAAA`])
    expect(new SignIn(TOKEN).tokenIn(edited)).toBeUndefined();
});

test("a pass has its operator's rights, and cannot renew itself", async () => {
  const { code } = await (await rig.post("/dashboard/codes", {}, bearer(NAMED_TOKEN))).json();
  const { pass } = await (await rig.post("/dashboard/sign-in", { code })).json();
  expect(await read(rig.url, pass, "operator")).toMatchObject({ name: "mira", tenant: "north" });
  expect(await read(rig.url, pass, "holds?tenant=default")).toMatchObject({ error: { type: "forbidden_tenant" } });
  for (const path of ["/dashboard/codes", "/dashboard/sign-in"]) {
    expect((await rig.post(path, {}, bearer(pass))).status).toBe(401);
    expect((await rig.post(path, {})).status).toBe(401);
    expect((await rig.post(path, {}, { ...bearer(TOKEN), origin: "https://other.example" })).status).toBe(403);
  }
});

test("`dashboard` prints a link that works", async () => {
  const { stdout } = await sandbox().run(["dashboard", "--url", rig.url], "", { TAINTLINE_OPERATOR_TOKEN: TOKEN });
  expect(stdout).not.toContain(TOKEN);
  expect((await redeem(stdout.trim())).status).toBe(200);
});

test("`demo --dashboard` stays up, with an attack that crossed agents", { timeout: 180_000 }, async () => {
  const { child, output, exited } = sandbox({}).start(["demo", "--dashboard"]);
  await expect.poll(() => output.stdout + output.stderr, { timeout: 170_000 }).toContain("Ctrl-C");
  const [link = "", url = ""] = /(http\S+)\/dashboard\/#\S+/.exec(output.stdout) ?? [];
  const { pass } = await (await redeem(link)).json();
  const { sessions } = await read(url, pass, "sessions?q=supplier-comparison");
  const { session, graph } = await read(url, pass, `timeline?session=${sessions[0].session}`);
  expect(session.verdict).toBe("contained");
  expect(graph.nodes.map(({ role }: { role: string }) => role)).toEqual(
    expect.arrayContaining(["origin", "relay", "action"]),
  );
  const { campaigns } = await read(url, pass, "campaigns");
  expect(campaigns.some(({ sessions }: { sessions: number }) => sessions > 1)).toBe(true);
  child.kill("SIGINT");
  expect(await exited).toBe(0);
});
