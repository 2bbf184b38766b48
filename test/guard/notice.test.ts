import { expect, test } from "vitest";
import { configSchema } from "../../src/core/config.js";
import { noticeFor, unstoredNotice } from "../../src/holds/notice.js";

const CAUSE = "The record cannot be written: the disk is full.";

test.each([[[]], [[{ detector: "record", reason: CAUSE }]]])("an unstored hold names its cause once", (failures) => {
  const decision = { id: "tl_1", gate: "call", findings: [], failures };
  const notice = noticeFor(decision, { name: "send", outcome: "held" }, configSchema.parse({}));
  expect(unstoredNotice({ ...decision, notice }, CAUSE).split(CAUSE)).toHaveLength(2);
});
