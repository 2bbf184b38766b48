import { describe, expect, onTestFinished, test, vi } from "vitest";
import { timelineOf } from "../../src/forensics/timeline.js";
import { prune } from "../../src/store/integrity/retention.js";
import { verifyRecord } from "../../src/store/record/verify.js";
import { deleteExpired } from "../../src/store/upkeep.js";
import { bench, call, DROP, HELD, injection, ORDER, read } from "../forensics/support.js";
import { countOf, DAY, daysAgo } from "./integrity/support.js";
import { LASTING_PLACES } from "./places.js";
import { DURABLE } from "./samples.js";
import { bytesOnDisk, folder } from "./support.js";

const SAID = "The door opens to walrus.";
const excerptsIn = async ({ timeline }, session) => (await timeline(session)).entries.map(({ excerpt }) => excerpt);

test("a session in which nothing is found leaves its destinations in the files, and no text", async () => {
  const dataDir = folder();
  const record = await bench({ dataDir });
  await record.add("quiet", read(SAID), call("send_email", DROP, {}, { content: { to: DROP, body: SAID } }));
  await record.add("other", injection());
  expect(await excerptsIn(record, "quiet")).toEqual([undefined, undefined]);
  expect((await record.timeline("quiet")).entries[1].destinations).toEqual([DROP]);
  expect(bytesOnDisk(dataDir)).not.toContain("walrus");
});

test("`record: excerpts` keeps them all the same, masked", async () => {
  const record = await bench({}, { level: "excerpts" });
  await record.add("quiet", read("my password is hunter22"));
  expect(await excerptsIn(record, "quiet")).toEqual(["my password is [masked]"]);
});

describe.each(LASTING_PLACES)("in %s", (_, place) => {
  test("a finding through another gateway shows what came before it, and after", async () => {
    const location = await place();
    const first = await bench(location);
    await first.add("s", read(SAID), read("my password is hunter22"));
    await first.add("s", read(SAID, { tenant: "other" }));
    await first.store.close();
    const second = await bench(location);
    await second.add("s", injection(), read("Later."));
    expect(await excerptsIn(second, "s")).toEqual([SAID, "my password is [masked]", ORDER, "Later."]);
    expect((await timelineOf(await second.scope("other"), { session: "s" })).entries[0].excerpt).toBeUndefined();
    expect(await verifyRecord(location)).toEqual({ records: 5 });
  });

  test("so does a hold that memory traces back to the session", async () => {
    const record = await bench(await place());
    await record.add("earlier", read(SAID));
    await record.store.flush();
    await record.add("s", call("send_email", DROP, { ...HELD, trace: [{ kind: "tool_result", session: "earlier" }] }));
    expect(await excerptsIn(record, "earlier")).toEqual([SAID]);
  });

  test("excerpts last as long as their session does, unless something was found", async () => {
    const record = await bench(await place());
    const { store } = record;
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() - 2 * DAY });
    onTestFinished(() => void vi.useRealTimers());
    await record.add("found", read(SAID), injection());
    await record.add("idle", read(SAID));
    for (let step = 0; step < 3; step++) {
      await record.add("busy", read(SAID));
      await store.flush();
      vi.setSystemTime(Date.now() + 0.6 * DAY);
      await store.database.write(deleteExpired, DURABLE);
    }
    await record.add("idle", injection());
    await record.add("busy", injection());
    expect(await excerptsIn(record, "found")).toEqual([SAID, ORDER]);
    expect(await excerptsIn(record, "idle")).toEqual([undefined, ORDER]);
    expect(await excerptsIn(record, "busy")).toEqual([SAID, SAID, SAID, ORDER]);
  });

  test("retention takes a session's key with its last record", async () => {
    const record = await bench(await place());
    await daysAgo(9, async () => {
      for (const session of ["old", "long"]) await record.add(session, injection());
    });
    await record.add("long", read(SAID));
    await record.store.flush();
    await prune(record.store.database, { recordDays: 7 });
    expect(await countOf(record.store, "excerpt_keys")).toBe(1);
  });
});
