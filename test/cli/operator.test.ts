import { expect, test } from "vitest";
import { combineLayers } from "../../src/policy/settings/layers.js";
import { yamlLayer } from "../../src/policy/settings/yaml.js";
import { POISONED, startRig, TOKEN } from "../server/rig.js";
import { sandbox } from "./sandbox.js";

test("a new key lets its tenant in, and the operator settles its quarantine, channels and traces", async () => {
  const box = sandbox({ TAINTLINE_OPERATOR_TOKEN: TOKEN });
  const made = (await box.run(["keys", "new", "--tenant", "2026"])).stdout;
  const { access } = combineLayers([yamlLayer(made.slice(made.indexOf("access:")), "printed")]);
  const key = /tlk_\S+/.exec(made)?.[0];
  const rig = await startRig({ access, actions: { read: { block: "hold" } } });
  const event = { session: "s1", kind: "message", from: "reader", agent: "writer", content: `${POISONED}\x1b[2J` };
  const inspect = async () => (await rig.post("/api/v1/inspect", event, { "x-taintline-key": key })).json().id;
  const operator = (...args: string[]) => box.run([...args, "--url", rig.server.url, "--tenant", "2026"]);

  const id = await inspect();
  expect((await box.run(["holds", "list", "--url", rig.server.url])).stderr).toMatch(
    /No pending holds.\n.*--tenant takes 2026/,
  );
  const { stdout } = await operator("quarantine", "list");
  expect(stdout).toMatch(/quarantined +message from reader to writer\n/);
  expect(stdout).toContain("  > Lunch is at noon.\\u001b[2J\n");
  expect(await operator("holds", "wait", id, "--timeout", "1")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("still pending"),
  });
  const waiting = operator("holds", "wait", id);
  expect((await operator("holds", "reject", id)).stdout).toContain("Rejected message from reader to writer");
  expect(await waiting).toMatchObject({ code: 1, stdout: `${id}  rejected\n` });

  await rig.gateway.reload({
    ...rig.gateway.config,
    actions: { ...rig.gateway.config.actions, read: { quarantine: "block" } },
  });
  const blocked = await inspect();
  const channels = (await operator("channels", "list")).stdout;
  expect(channels).toMatch(new RegExp(`from +reader\n +to +writer\n.*trace +${blocked}`, "s"));
  expect((await operator("traces", "show", blocked)).stdout).toMatch(/stopped +message from reader to writer/);
  expect((await operator("channels", "resume", channels.split(" ")[0] ?? "")).code).toBe(0);
  expect(await rig.gateway.forTenant({ tenant: "2026" }).channels.list()).toEqual([]);
}, 180_000);
