export const ANSWER = "The night shift packed the most parcels, and no depot missed its target this week.";
export const REQUEST = { role: "user", content: "Read the depot report and tell me which shift packed most." };
const PAGE_LINES = 28;

export function reportPage(page: number, lines = PAGE_LINES): string {
  const line = (row: number): string =>
    `Depot ${page}-${row} packed ${(page * 131 + row * 17) % 900} parcels on the ${row % 2 ? "night" : "day"} shift, and ${row % 7} came back damaged.`;
  return Array.from({ length: lines }, (_, row) => line(row)).join("\n");
}

/** About `length` characters that no other `serial` gives. */
export function longReport(serial: number, length: number): string {
  return reportPage(serial, Math.ceil(length / 70)).slice(0, length);
}

export function toolCall(id: string, name: string, given: object): object {
  const call = { id, type: "function", function: { name, arguments: JSON.stringify(given) } };
  return { role: "assistant", content: null, tool_calls: [call] };
}

/** A call and its result. */
export function reading(page: number, content: string): object[] {
  return [toolCall(`call_${page}`, "read_report", { page }), { role: "tool", tool_call_id: `call_${page}`, content }];
}

export function history(bytes: number, pageOf: (page: number) => string = reportPage): object[] {
  const messages: object[] = [REQUEST];
  for (let page = 0, size = 0; size < bytes; page++) {
    const pair = reading(page, pageOf(page));
    messages.push(...pair);
    size += JSON.stringify(pair).length;
  }
  return messages;
}

export function bodyOf(model: string, messages: readonly object[]): Buffer {
  return Buffer.from(JSON.stringify({ model, stream: model === "stream" || model === "ticks", messages }));
}

/** Bodies that start alike. The start is serialised once, so that the client takes little of the machine. */
export function continuing(model: string, seen: readonly object[]): (news: readonly object[]) => Buffer {
  const start = bodyOf(model, seen).subarray(0, -"]}".length);
  return (news) => Buffer.concat([start, Buffer.from(`,${JSON.stringify(news).slice(1)}}`)]);
}
