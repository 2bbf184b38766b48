import { expect, test } from "vitest";
import { callIn, gatewayWith, user } from "../guard/support.js";

const when = `call.tool == "refund" && !results.exists(r, r.tool == "get_order"
  && r.args.id == call.args.id && call.args.amount <= double(r.result.total))`;
const order = (id: string, content) => [
  { kind: "tool_call", tool: "get_order", callId: id, content: { id } },
  { kind: "tool_result", callId: id, content },
];

test.each([
  ["JSON text", '{"total": 49.9}'],
  ["a structure", { total: 49.9 }],
  ["lines of fields", "status: delivered\ntotal: 49.90"],
])("a rule can keep a refund within the total of an order given as %s", async (_, content) => {
  const gateway = await gatewayWith({ rules: [{ name: "within-total", when, action: "block" }] });
  const steps = [user("Refund my order."), ...order("A-1", content), ...order("A-2", { total: 900 })];
  const isBlocked = async (id: string, amount: number) =>
    (await callIn(gateway, steps, { tool: "refund", arguments: { id, amount } })).decidedBy === "rule/within-total";
  const refunds = [isBlocked("A-1", 49.9), isBlocked("A-1", 50), isBlocked("A-2", 50), isBlocked("A-3", 1)];
  expect(await Promise.all(refunds)).toEqual([false, true, false, true]);
});
