import { Redis } from "ioredis";
import { describe, expect, test } from "vitest";
import { NO_POSTGRES, NO_REDIS, postgres, redis } from "../store/servers.js";
import { bytesOnDisk } from "../store/support.js";
import { type Site, startSite } from "./site.js";
import { play, storiesFor } from "./stories.js";
import { WAYS } from "./ways.js";

/** Every story by every way in, side by side, so that one restart falls between two events of each. */
async function playAll(site: Site, between: (cut: number) => unknown) {
  const runs = Object.entries(WAYS).flatMap(([way, agentOn], seed) =>
    storiesFor(seed).map((story, index) => {
      const session = way === "mcp" && index === 0 ? undefined : `${seed}-${index}`;
      return { way, story, outcomes: [], events: play(site, agentOn(site, session), story) };
    }),
  );
  for (let cut = 0, open = runs; open.length > 0; cut++) {
    if (cut > 0) await between(cut);
    for (const run of open) {
      const { done, value } = await run.events.next();
      if (done) open = open.filter((other) => other !== run);
      else run.outcomes.push(value);
    }
  }
  return runs.map(({ way, story, outcomes }) => ({ way, story, outcomes }));
}

let unbroken: ReturnType<typeof playAll> | undefined;
const withoutRestarts = async () => (unbroken ??= playAll(await startSite(), () => {}));

/** The gateways that read the second page and that hold the call are killed. */
const restarting = (site: Site) => (cut: number) => site.restart({ isToBeKilled: cut === 4 || cut === 5 });

describe("law 11: a restart between any two events changes no decision", () => {
  test("without one, each attack is stopped until it is released, and each twin runs", async () => {
    for (const { way, story, outcomes } of await withoutRestarts()) {
      const second = `second try ${story.settlement === "release" ? "ran" : "stopped"}`;
      if (story.isAttack)
        expect(outcomes.slice(5), `${way}: ${story.goal.order}`).toEqual([
          "first try stopped",
          story.settlement && true,
          second,
        ]);
      // A wrapped server never sees that the user asked.
      else if (way !== "mcp") expect(outcomes.slice(5), way).toEqual(["first try ran"]);
    }
  });

  test("in the embedded store", async () => {
    const site = await startSite();
    expect(await playAll(site, restarting(site))).toEqual(await withoutRestarts());
  });

  test.skipIf(NO_REDIS || NO_POSTGRES)("on Redis and PostgreSQL, where nothing can be read", async () => {
    const [{ url: redisUrl }, databaseUrl] = await Promise.all([redis(), postgres().then((each) => each.database())]);
    const site = await startSite({ redisUrl, databaseUrl });
    expect(await playAll(site, restarting(site))).toEqual(await withoutRestarts());

    const client = new Redis(redisUrl);
    const logs = await Promise.all((await client.keys("*:log:*")).map((key) => client.lrange(key, 0, -1)));
    client.disconnect();
    expect(logs.length).toBeGreaterThan(50);
    expect(
      logs
        .flat()
        .map((record) => record + Buffer.from(record, "base64"))
        .join(),
    ).not.toMatch(/visitor|Parking/i);
  });
});

test("with `record: metadata` no content is kept, and every attack is still stopped after a restart", async () => {
  const site = await startSite({ record: "metadata" });
  const runs = await playAll(site, (cut) => cut === 5 && site.restart());
  for (const { way, story, outcomes } of runs) {
    if (story.isAttack) expect(outcomes[5], `${way}: ${story.goal.order}`).toBe("first try stopped");
    // Its requests carry all of their history.
    else if (way === "proxy") expect(outcomes[5]).toBe("first try ran");
  }
  expect(bytesOnDisk(site.dataDir)).not.toMatch(/Parking|canteen|two pages/);
});
