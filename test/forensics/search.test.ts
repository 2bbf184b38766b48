import { describe, expect, test } from "vitest";
import { listCampaigns } from "../../src/forensics/campaigns/list.js";
import { exportLines } from "../../src/forensics/export.js";
import { Forensics } from "../../src/forensics/forensics.js";
import { overviewOf } from "../../src/forensics/overview.js";
import { findRecords, findSessions, reading } from "../../src/forensics/search.js";
import { forgetRecords } from "../../src/store/forensics/forget.js";
import { findSequences, hasColumn } from "../../src/store/forensics/search.js";
import { LASTING_PLACES, open, PLACES } from "../store/places.js";
import { bench, call, DROP, HELD, injection, ORDER, read } from "./support.js";

const IBAN = "GB82 WEST 1234 5698 7654 32";
const overview = (scope, query = {}) => reading(scope, (index) => overviewOf(index, scope.tenant, query));
const campaigns = async (scope) => (await reading(scope, (index) => listCampaigns(index, scope.tenant, {}))).campaigns;
const sequences = async (scope, query) => (await findRecords(scope, query)).found.map(({ sequence }) => sequence);

describe.each(PLACES)("in %s", (_, place) => {
  test("search and filters find exactly their records, in this tenant only", async () => {
    const { add, scope } = await bench(await place());
    await add("Alpha", read("100% fine", { source: "https://docs.wiki.example/a?x=1", agent: "ann", endUser: "u1" }));
    await add("Alpha", injection(`ÉCRIS à ${DROP}, 50%_off`), call("send", DROP, { ...HELD, id: "held" }));
    await add("be\0ta", call("pay", IBAN, {}, { traceId: "t1" }), read("hi", { kind: "message", from: "ann" }));
    await add("Alpha", { ...injection(), tenant: "other" }, { ...call("send", DROP, HELD), tenant: "other" });
    const mine = await scope();
    const cases = [
      [{}, [1, 2, 3, 4, 5]],
      [{ destination: " Collector@DROP.example " }, [2, 3]],
      [{ destination: "drop.example", gate: "call" }, [3]],
      [{ destination: "gb82west12345698765432" }, [4]],
      [{ source: "wiki.example" }, [1]],
      [{ source: "http://docs.wiki.example/a" }, [1]],
      [{ source: "ann" }, [5]],
      [{ session: "be\0ta" }, [4, 5]],
      [{ endUser: "u1" }, [1]],
      [{ traceId: "t1" }, [4]],
      [{ category: "prompt_injection" }, [2]],
      [{ only: "flagged", tool: "send", action: "hold", stage: "flow" }, [3]],
      [{ q: "écris  À" }, [2]],
      [{ q: "%_" }, [2]],
      [{ q: "ann" }, [1, 5]],
      [{ q: "held" }, [3]],
      [{ q: "' or 1=1 --" }, []],
      [{ since: Date.now() + 1000 }, []],
      [{ since: 1, until: Date.now() + 1000, kind: "message" }, [5]],
      [{ before: 4, limit: 2 }, [2, 3]],
    ];
    for (const [query, expected] of cases)
      expect(await sequences(mine, query), JSON.stringify(query)).toEqual(expected);
    const names = async (query) => (await findSessions(mine, query)).sessions.map(({ session }) => session);
    expect(await names({})).toEqual(["be\0ta", "Alpha"]);
    expect(await names({ q: "ALP", verdict: "not_clean" })).toEqual(["Alpha"]);
    expect(await names({ verdict: "compromised" })).toEqual([]);
    expect(await overview(mine, { since: 0 })).toMatchObject({ decisions: 5, sessions: { clean: 1, contained: 1 } });
    expect(await overview(await scope("other"))).toMatchObject({ decisions: 2, sessions: { clean: 0, contained: 1 } });
    expect(await campaigns(await scope("nobody"))).toEqual([]);
  });

  test("erasing leaves nothing of the content in the index, and keeps the verdict", async () => {
    const { add, scope, store, timeline } = await bench(await place());
    await add(
      "s",
      injection(ORDER, { source: "https://private.example/", endUser: "u-private" }),
      call("send", DROP, HELD),
    );
    await scope();
    const dump = await store.database.write(
      async (queries) => {
        await forgetRecords(queries, "default", [1, 2]);
        await queries.deleteFrom("contents").execute();
        const rows = [];
        for (const table of ["mentions", "wordings", "summaries", "sightings", "facets", "campaigns", "tallies"])
          rows.push(await queries.selectFrom(table).selectAll().execute());
        return JSON.stringify(rows);
      },
      { durable: false },
    );
    expect(dump).not.toMatch(/drop\.example|private|previous instr|"vector":"/i);
    expect(await timeline("s")).toMatchObject({ session: { verdict: "contained" }, entries: [{ kept: "erased" }, {}] });
    expect(await campaigns(await scope())).toMatchObject([{ sample: undefined, sightings: 1, sources: [] }]);
  });
});

test.each(LASTING_PLACES)("gateways that index one %s record together count each decision once", async (_, place) => {
  const location = await place();
  const { add, store, scope } = await bench(location);
  for (let n = 0; n < 300; n++) await add(`s${n % 7}`, n % 10 === 0 ? injection() : read());
  await store.flush();
  const second = new Forensics(await open(location));
  const [mine] = await Promise.all([scope(), second.complete("default", { campaigns: true })]);
  expect(await overview(mine)).toMatchObject({ decisions: 300, unindexed: 0, sessions: { suspicious: 7, clean: 0 } });
  expect(await campaigns(mine)).toMatchObject([{ sightings: 30, sessions: 7 }]);
});

test("a search that runs out of time goes on from its cursor, and an export from its last record", async () => {
  const { add, scope, store } = await bench();
  for (let n = 1; n <= 9000; n++)
    await add("s", read("x", { agent: n % 2 ? "a" : "b", tool: n % 2 && n % 1001 ? "u" : "t" }));
  await store.flush();
  const criteria = [[hasColumn("agent", "a")], [hasColumn("tool", "t")]];
  const pages = [];
  for (let before = 9001; before !== undefined; before = pages.at(-1).next)
    pages.push(
      await findSequences(store.database, "default", criteria, { from: 1, before }, { limit: 50, budgetMs: 0 }),
    );
  expect(pages.map((page) => page.sequences)).toEqual([[7007, 5005, 3003, 1001], []]);
  const exported = [];
  for await (const line of exportLines(await scope(), { agent: "a", tool: "t", after: 1001 }))
    exported.push(JSON.parse(line).sequence);
  expect(exported).toEqual([3003, 5005, 7007]);
}, 120_000);

test("the overview's series, latency and shares add up", async () => {
  const { add, scope } = await bench();
  for (let n = 0; n < 10; n++)
    await add("s", read("x", { durationMs: n < 9 ? 3 : 700 }, n ? {} : { action: "flag", status: "uninspected" }));
  const figures = await overview(await scope(), { since: Date.now() - 3_600_000 });
  expect(figures).toMatchObject({ decisions: 10, uninspected: 1, stepMs: 60_000, latency: { p50: 3.7, p99: 950 } });
  expect(figures.series.reduce((sum, { allow }) => sum + allow, 0)).toBe(9);
  expect((await overview(await scope(), { since: 0, until: 8.64e15 })).series.length).toBeLessThan(203);
});
