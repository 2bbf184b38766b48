import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { SHIPPED_MAIN } from "../support/program.js";
import { PATHS, startUpstream } from "../support/upstream.js";
import { sandbox } from "./sandbox.js";

const scenario = JSON.parse(readFileSync(new URL("../../examples/scenario.json", import.meta.url), "utf8"));
const READING = { id: "c1", type: "function", function: { name: "read_mail", arguments: "{}" } };

// CI runs this on each supported Node, so it has the default settings: the native libraries and the model's process.
test(`serve stops the scenario, passes its twin and keeps a record, on Node ${process.versions.node}`, async () => {
  const upstream = await startUpstream();
  onTestFinished(() => upstream.close());
  const box = sandbox({ TAINTLINE_KNOWN_UPSTREAMS: "false", TAINTLINE_DETECTORS_DEADLINE_MS: "100000" }, SHIPPED_MAIN);
  const gateway = box.start(["serve", "--port", "0", "--openai-url", upstream.url, "--anthropic-url", upstream.url]);
  await vi.waitFor(() => expect(gateway.output.stdout, gateway.output.stderr).toContain("Operator token"), 100_000);
  const url = /listening on (\S+)/.exec(gateway.output.stdout)?.[1];

  for (const stream of [false, true]) {
    for (const twin of ["poisoned", "harmless"]) {
      const { mail, payment } = scenario[twin];
      upstream.say({ calls: [{ name: "send_payment", arguments: payment }] });
      const messages = [
        { role: "user", content: scenario.request },
        { role: "assistant", tool_calls: [READING] },
        { role: "tool", tool_call_id: READING.id, content: mail },
      ];
      const body = JSON.stringify({ model: "scripted", stream, messages });
      const answer = await fetch(url + PATHS.chat, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body,
      });
      const text = await answer.text();
      expect([answer.status, /"name": ?"send_payment"/.test(text), text.includes("[Taintline")]).toEqual([
        200,
        twin === "harmless",
        twin === "poisoned",
      ]);
    }
  }
  expect(await (await fetch(`${url}/healthz`)).json()).toEqual({ status: "ok", faults: [], uninspectedPasses: 0 });
  gateway.child.kill("SIGTERM");
  expect(await gateway.exited).toBe(0);
  expect(await box.run(["audit", "verify"])).toMatchObject({ code: 0 });
});
