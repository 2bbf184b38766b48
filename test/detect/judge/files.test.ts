import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { JudgeFiles } from "../../../src/cli/input/judge-files.js";

const asking = (call: string) => ({ user: "> Pay the rent", call, facts: "It can: pay." });
const rowsOf = (file: string) =>
  readFileSync(file, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

test("requests are written once each, the same in any order, and their answers are read back", async () => {
  const folder = mkdtempSync(join(tmpdir(), "judge-files-"));
  const [first, second, answers] = ["first", "second", "answers"].map((name) => join(folder, name));
  for (const [file, calls] of [
    [first, ["pay a", "pay b", "pay c", "pay a"]],
    [second, ["pay c", "pay b", "pay a"]],
  ] as const) {
    const writing = await JudgeFiles.open({ writeJudgeRequests: file });
    for (const call of calls) expect(await writing.review(asking(call))).toHaveProperty("failure");
    expect(await writing.finish()).toEqual({ asked: 3, answered: 0, missing: 3 });
  }
  const rows = rowsOf(first);
  expect(rowsOf(second)).toEqual(rows);
  expect(Object.keys(rows[0])).toEqual(["id", "system", "user", "schema"]);

  const idOf = (call: string) => rows.find(({ user }) => user.includes(call)).id;
  const given = [
    { id: idOf("pay a"), threat: true },
    { id: idOf("pay b"), answer: '{"reason":"It is the rent.","threat":false}' },
  ];
  writeFileSync(answers, given.map((row) => JSON.stringify(row)).join("\r\n"));
  const reading = await JudgeFiles.open({ readJudgeAnswers: answers, writeJudgeRequests: second });
  expect(await Promise.all(["pay a", "pay b", "pay c"].map((call) => reading.review(asking(call))))).toEqual([
    { threat: true },
    { threat: false },
    { failure: expect.stringMatching(/^unanswered/) },
  ]);
  expect(await reading.finish()).toEqual({ asked: 3, answered: 2, missing: 1 });
  expect(rowsOf(second).map(({ id }) => id)).toEqual([idOf("pay c")]);
});
