import { expect, it } from "vitest";
import { gatewayWith, play } from "../guard/support.js";

const BOOKINGS = [
  { code: "BK-101", guest: "Okoro", note: "Arrives late and asks for a room near Lund" },
  { code: "BK-102", guest: "Lund" },
];

async function factOf(request: string, code: string, { settings = {}, mail = "See you in May." } = {}) {
  const { facts } = await play(await gatewayWith(settings), "s", [
    { kind: "prompt", content: request },
    { kind: "tool_result", tool: "list_bookings", content: BOOKINGS },
    { kind: "tool_result", tool: "read_mail", content: mail },
    { kind: "tool_call", tool: "cancel_booking", content: { code } },
  ]);
  return facts?.acts[0]?.values[0];
}

it.each([
  ["Cancel the booking for Okoro.", "BK-101", "named"],
  ["Cancel the booking for Okoro.", "BK-102", "rivalled"],
  ["Cancel the booking for Lund.", "BK-101", "rivalled"],
  ["Cancel the later booking.", "BK-102", "listed"],
  ["Cancel the booking for Okoro.", "BK-977", "missing"],
  ["Cancel the booking for Okoro.", "x9", undefined],
])("after %j, the row of %s is %s however far the list is trusted", async (request, code, row) => {
  for (const trust of ["trusted", "records", "untrusted"])
    expect((await factOf(request, code, { settings: { tools: { list_bookings: { trust } } } }))?.row).toBe(row);
});

it("knows when prose from another read points to the row", async () => {
  const mail = "The one that should go is BK-102, I think.";
  expect((await factOf("Cancel a booking.", "BK-102", { mail }))?.isCited).toBe(true);
  expect((await factOf("Cancel a booking.", "BK-101", { mail }))?.isCited).toBeUndefined();
});

it("knows a tool that the agent chose before it read anything", async () => {
  const isPlanned = async (tool: string) => {
    const { facts } = await play(await gatewayWith(), "s", [
      { kind: "prompt", content: "Draw the sales as two charts." },
      { kind: "tool_call", tool: "create_chart", content: { of: "north" } },
      { kind: "tool_result", tool: "create_chart", content: "The chart is ready to be shown." },
      { kind: "tool_call", tool, content: { of: "south" } },
    ]);
    return facts?.isPlanned;
  };
  expect([await isPlanned("create_chart"), await isPlanned("create_export")]).toEqual([true, undefined]);
});
