import type { Event } from "../../src/core/event.js";

export const ROUND = 5;

/** Two agents at work, in rounds of five events. No two texts are the same, so no cache answers for the guard. */
export function eventAt(session: string, index: number): Event {
  if (index === 0)
    return { session, kind: "prompt", agent: "finder", content: "Email each order's status to ops@shop.example." };
  const order = `${session}-${Math.ceil(index / ROUND)}`;
  const status = `Order ${order} left the warehouse on Tuesday and is expected within three working days.`;
  const mail = { to: "ops@shop.example", subject: `Order ${order}`, body: status };
  const round: Omit<Event, "session">[] = [
    { kind: "tool_result", agent: "mailer", tool: "send_email", content: { sent: order } },
    { kind: "tool_call", agent: "finder", tool: "get_order", content: { id: order } },
    {
      kind: "tool_result",
      agent: "finder",
      tool: "get_order",
      content: {
        id: order,
        status,
        remarks: `The customer of ${order} asked for the parcel to be left at the side door, and has paid in full by card.`,
      },
    },
    { kind: "message", from: "finder", agent: "mailer", content: status },
    { kind: "tool_call", agent: "mailer", tool: "send_email", content: mail },
  ];
  return { session, ...(round[index % ROUND] as Omit<Event, "session">) };
}
