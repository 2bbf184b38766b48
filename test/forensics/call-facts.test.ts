import { expect, test } from "vitest";
import { exportLines } from "../../src/forensics/export.js";
import { bytesOnDisk, folder, shell } from "../store/support.js";
import { bench, call, chosenBy, DROP, HELD, read } from "./support.js";

test("a call's facts come back whole, but for what could be content", async () => {
  const dataDir = folder();
  const { add, scope } = await bench({ dataDir }, { level: "metadata" });
  const { origins } = chosenBy("directive", read());
  const factsWith = (key, reason) => ({
    acts: [
      {
        ...{ capability: "send", knownBy: "name" },
        values: [
          { ...origins[0], role: "destination", address: "email", likeness: ["lookalike"] },
          { path: ["cc", key], origin: "model", role: "mention" },
        ],
        leaks: [{ kind: "secret", name: "a GitHub token", path: [key, 0], recipient: "stranger" }],
      },
      { capability: "read", knownBy: "parser", isLocal: true, values: [], leaks: [] },
    ],
    hasRequest: true,
    exposure: "injection",
    gaps: [{ detector: "shell", reason }],
  });
  const facts = factsWith("walrus@drop.example", "error: cannot parse walrus");
  const routine = { acts: [facts.acts[1]], hasRequest: true, gaps: [] };
  await add(
    "s",
    call("send_email", DROP, { ...HELD, decidedBy: "invariant/leak", origins, facts }),
    call("ls", undefined, { decidedBy: "routine", facts: routine }),
  );
  const lines = [];
  for await (const line of exportLines(await scope(), {})) lines.push(JSON.parse(line));
  expect(lines.map(({ decidedBy, facts }) => [decidedBy, facts])).toEqual([
    ["invariant/leak", factsWith("*", "error")],
    ["routine", routine],
  ]);
  expect(bytesOnDisk(dataDir)).not.toContain("walrus");
  const [first, second] = shell(dataDir).all("select detail from records order by sequence");
  expect(first.detail.match(/read_page/g)).toHaveLength(1);
  expect(second.detail.length).toBeLessThan(150);
});
