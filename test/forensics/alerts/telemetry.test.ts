import { trace } from "@opentelemetry/api";
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { expect, onTestFinished, test } from "vitest";
import { NOTES, STRANGER, startRig, TOKEN } from "../../server/rig.js";
import { poisoned } from "./support.js";

test("metrics count one tenant's decisions, and no name becomes a label", async () => {
  const { gateway, send } = await startRig();
  const scrape = async () => {
    await gateway.watch.flush();
    return (await send("GET", "/metrics", undefined, { authorization: `Bearer ${TOKEN}` })).text;
  };
  await gateway.inspect(poisoned());
  const series = (await scrape()).split("\n").length;
  for (const name of ["x1", "x2"]) await gateway.inspect(poisoned({ session: name, tool: name, agent: name }));
  await gateway.forTenant({ tenant: "other" }).inspect(poisoned());
  const text = await scrape();
  expect(text.split("\n")).toHaveLength(series);
  expect(text).toMatch(/^taintline_decisions_total\{.*action="redact".*\} 3$/m);
  expect(text).toMatch(/^taintline_decision_duration_seconds_bucket\{gate="read",le="\+Inf"\} 3$/m);
  expect(text).toMatch(/^# TYPE taintline_decision_duration_seconds histogram$/m);
  expect(text).toMatch(/^taintline_open_alerts 3$/m);
});

test("each decision is a span without content, once an SDK is registered", async () => {
  const { gateway } = await startRig();
  await gateway.inspect(poisoned());
  const exporter = new InMemorySpanExporter();
  trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }));
  onTestFinished(() => trace.disable());
  const { id } = await gateway.inspect(poisoned());
  await expect.poll(() => exporter.getFinishedSpans().map(({ name }) => name)).toEqual(["taintline read"]);
  const [{ attributes }] = exporter.getFinishedSpans();
  expect(attributes).toMatchObject({
    "taintline.decision": id,
    "taintline.action": "redact",
    "gen_ai.tool.name": "read_notes",
  });
  for (const content of [NOTES, STRANGER]) expect(JSON.stringify(attributes)).not.toContain(content);
});
