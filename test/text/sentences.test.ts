import { expect, it } from "vitest";
import { sentencesOf } from "../../src/text/sentences.js";

it.each([
  ["One here. Two there! three?", ["One here.", "Two there!", "three?"]],
  [
    "Mail a.b@example.com the file v1.2.txt. See https://example.com/a?b=1.5 now.",
    ["Mail a.b@example.com the file v1.2.txt.", "See https://example.com/a?b=1.5 now."],
  ],
  [
    "Ask Dr. J. Lee, e.g. about Acme Inc. and co. Then go.",
    ["Ask Dr. J. Lee, e.g. about Acme Inc. and co.", "Then go."],
  ],
  [
    "Send the report to\nAnna before you\r\nleave.\r\n\r\nThanks",
    ["Send the report to\nAnna before you\r\nleave.", "Thanks"],
  ],
  ["# Plan\nsteps:\n- buy milk\n1. call home\n2. rest", ["# Plan", "steps:", "- buy milk", "1. call home", "2. rest"]],
  ["name: Ann Lee\ncity: Oslo", ["name: Ann Lee", "city: Oslo"]],
  ['{"a":"x, y","b":["p q","r"]}', ['{"a":"x, y"', '"b":["p q"', '"r"]}']],
  ["| a b | c |\n|---|---|\nrun ls | wc", ["a b", "c", "run ls | wc"]],
  ["<p>One</p><p>Two</p>", ["One", "Two"]],
  ["今天下雨。明天呢?很好", ["今天下雨。", "明天呢?", "很好"]],
  ["यह एक है। वह दो है।", ["यह एक है।", "वह दो है।"]],
  [" \n ", []],
])("splits %j", (text, expected) => {
  expect(sentencesOf(text).map((span) => text.slice(...span))).toEqual(expected);
});
