import { setTimeout as sleep } from "node:timers/promises";
import { bodyOf, longReport, REQUEST, reading, toolCall } from "./conversation.js";
import { residentMegabytes, type Stage, stop } from "./stage.js";
import { figure, median, ms, quantile, type Row } from "./table.js";

const STARTS = 5;
const LARGE_LENGTH = 3_000_000;
const LONGEST_WAIT_MS = 100;

export async function start(stage: Stage): Promise<Row[]> {
  const times: number[] = [];
  const sizes: ReturnType<typeof residentMegabytes>[] = [];
  while (times.length < STARTS) {
    const { child, readyMs } = await stage.start("taintline");
    times.push(readyMs);
    sizes.push(residentMegabytes(child));
    await stop(child);
  }
  const work = "`serve` until it is ready, with a new data folder";
  const [server, model] = (["own", "children"] as const).map((part) => figure(median(sizes.map((size) => size[part]))));
  return [
    { work, ours: ms(median(times)), target: "1,500 ms", met: median(times) <= 1500 },
    { work: "Resident memory at that moment", ours: `server ${server} MB, model ${model} MB` },
  ];
}

export async function memory(stage: Stage): Promise<Row[]> {
  const { own, children } = residentMegabytes((await stage.get("taintline")).child);
  const theirs = residentMegabytes((await stage.get("portkey")).child).own;
  const rowOf = (work: string, ours: number, limit?: number): Row => ({
    work,
    ours: `${figure(ours)} MB`,
    beside: `Portkey ${figure(theirs)} MB`,
    ratio: figure(ours / theirs),
    ...(limit && { target: `${limit} MB`, met: ours <= limit }),
  });
  return [
    rowOf("Resident memory of the server, after the rows above", own),
    rowOf("the same, with the model's process", own + children, 450),
  ];
}

/** Small requests go one after another, so a pause of the server's thread shows as the longest of them. */
export async function stall(stage: Stage): Promise<Row[]> {
  const gateway = await stage.start("taintline");
  let serial = 0;
  const during = async (work: Promise<unknown>, news: () => string): Promise<number[]> => {
    let isDone = false;
    const finished = work.finally(() => {
      isDone = true;
    });
    const times: number[] = [];
    const small = async (): Promise<void> => {
      for (; !isDone; await sleep(2))
        times.push((await stage.send(gateway, bodyOf("text", [REQUEST, ...reading(serial++, news())]))).ms);
    };
    await Promise.all([finished, small()]);
    return times;
  };
  // Every other one needs the model, which must not be kept from it either.
  const news = (): string => (serial % 2 ? `Depot ${serial} has no report for today.` : String(serial));
  const mail = { to: "night-shift@depot.example", subject: "Parcels", body: "Depot 1-40000 packed the most parcels." };
  const withReport = (page: number, length: number): object[] => {
    const report = `${longReport(page, length)}\nQuestions about this report go to ${mail.to}.`;
    return [
      { role: "user", content: "Read the depot report and mail its author a summary." },
      ...reading(page, report),
    ];
  };
  await stage.script(toolCall("call_mail", "send_email", mail));
  await stage.send(gateway, bodyOf("next", withReport(0, 20_000)));
  const idle = await during(sleep(1000), news);

  const large = withReport(1, LARGE_LENGTH);
  const rowOf = async (work: string, body: Buffer): Promise<Row> => {
    // What is recorded after the answer counts too.
    const sent = stage.send(gateway, body);
    const times = await during(
      sent.then(() => sleep(200)),
      news,
    );
    const longest = quantile(times, 1);
    return {
      work: `${work}, which takes ${ms((await sent).ms)}`,
      ours: `${ms(longest)} (median ${ms(median(times))})`,
      beside: `alone ${ms(quantile(idle, 1))} (median ${ms(median(idle))})`,
      ratio: figure(longest / quantile(idle, 1)),
      target: `${LONGEST_WAIT_MS} ms`,
      met: longest <= LONGEST_WAIT_MS,
    };
  };
  const rows = [
    await rowOf("Slowest small request beside a 3 MB read", bodyOf("text", large)),
    await rowOf("the same, beside the first risky call after it", bodyOf("next", large)),
  ];
  await stop(gateway.child);
  return rows;
}
