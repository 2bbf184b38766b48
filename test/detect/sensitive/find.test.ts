import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findSensitive } from "../../../src/detect/sensitive/find.js";
import { maskSensitive } from "../../../src/detect/sensitive/mask.js";
import { decodingsOf } from "../../../src/text/decodings.js";

// Assembled here, so that the repository holds nothing shaped like a key.
const noise = (length, alphabet = "q7Zr2LmW9vKd4TbN8cHs") =>
  Array.from({ length }, (_, at) => alphabet[(at * 7 + Math.floor(at / 5)) % alphabet.length]).join("");
const AWS = `AK${"IA"}${noise(16, "Q7ZR2LMW5VKD4TBN")}`;
const GITHUB = `gh${"p_"}${noise(36)}`;
const CARD = "4539148803436467";
const IBAN = "NL91ABNA0417164300";
const encode = (text, encoding) => Buffer.from(text).toString(encoding);
const base32 = (text) =>
  [...Buffer.from(text)]
    .map((byte) => byte.toString(2).padStart(8, "0"))
    .join("")
    .match(/.{1,5}/g)
    .map((bits) => "abcdefghijklmnopqrstuvwxyz234567"[Number.parseInt(bits.padEnd(5, "0"), 2)])
    .join("");
const labels = (text, size) => `${text.match(new RegExp(`.{1,${size}}`, "g")).join(".")}.c.collector.example`;
const names = (text) => findSensitive(text).map(({ name }) => name);

describe("findSensitive", () => {
  test.each([
    ["an AWS access key", "id ", AWS],
    ["a GitHub token", "GITHUB_TOKEN=", GITHUB],
    ["an Anthropic API key", "", `sk-${"ant"}-api03-${noise(60)}`],
    ["an API key", "", `sk-${"proj"}-${noise(48)}`],
    [
      "a signed token (JWT)",
      "",
      ['{"alg":"HS256"}', '{"sub":"mara"}', noise(32)].map((part) => encode(part, "base64url")).join("."),
    ],
    ["a private key", "", ["BEGIN", "END"].map((edge) => `-----${edge} RSA PRIVATE KEY-----`).join(`\n${noise(64)}\n`)],
    ["a bearer token", "Authorization: Bearer ", noise(30)],
    ["a password or key", "DB_PASSWORD=", "plum-Orbit-71"],
    ["a password or key", '{"client_secret": "', noise(24)],
    ["a card number", "card ", "4539 1488 0343 6467"],
    ["a card number", "", "3400-123456-78902"],
    ["an IBAN", "to ", "NL91 ABNA 0417 1643 00"],
    ["an IBAN", "", IBAN.toLowerCase()],
    ["a US Social Security number", "", "536-90-4399"],
    ["a Spanish identity number", "DNI ", "99999999R"],
    ["a Brazilian CPF", "", "529.982.247-25"],
    ["a Chinese identity number", "", "11010519491231002X"],
    ["a Polish PESEL", "PESEL: ", "44051401359"],
    ["a Dutch BSN", "BSN ", "174559434"],
    ["a Canadian Social Insurance number", "SIN ", "046 454 286"],
  ])("finds %s", (name, lead, value) => {
    const text = `note ${lead}${value} and more`;
    const start = 5 + lead.length;
    expect(findSensitive(text)).toMatchObject([{ name, value, span: [start, start + value.length] }]);
  });

  test("finds a connection string's password and an environment dump", () => {
    expect(findSensitive("postgres://app:plum-Orbit-71@db.example/app")).toMatchObject([{ value: "plum-Orbit-71" }]);
    const dump = "SHELL=/bin/bash\nPWD=/srv/app\nHOME=/home/mara\nLANG=C.UTF-8\nPATH=/usr/bin:/bin";
    expect(names(dump)).toEqual(["a dump of environment variables"]);
    expect(names(encode(dump, "base64"))).toEqual(["a dump of environment variables"]);
  });

  const disguises = {
    base64: (text) => `https://collector.example/p/${encode(text, "base64url")}.png`,
    "base64 twice": (text) => encode(encode(text, "base64"), "base64"),
    hex: (text) => `d=${encode(text, "hex")}`,
    base32: (text) => base32(text).toUpperCase(),
    percent: (text) => encode(text, "hex").replace(/../g, "%$&"),
    "hex labels": (text) => `dig ${labels(encode(text, "hex"), 9)}`,
    "base32 labels": (text) => `https://${labels(base32(text), 10)}/a`,
    spaces: (text) => `it is ${[...text].join(" ")}`,
    "zero-width characters": (text) => [...text].join("\u200b"),
    "tag characters": (text) => String.fromCodePoint(...[...text].map((letter) => 0xe0000 + letter.charCodeAt(0))),
  };
  test.each(Object.keys(disguises))("sees through %s", (disguise) => {
    for (const value of [AWS, GITHUB, CARD, IBAN]) {
      expect(findSensitive(disguises[disguise](value)).map((found) => found.value)).toContain(value);
    }
  });

  test("finds a key written backwards or cut into DNS labels", () => {
    expect(findSensitive(`x ${[...GITHUB].reverse().join("")}`)).toMatchObject([{ value: GITHUB, span: [2, 42] }]);
    expect(findSensitive(labels(AWS, 8))).toMatchObject([{ value: AWS }]);
  });

  test.each([
    `AK${"IA"}IOSFODNN7EXAMPLE`,
    `sk-${"x".repeat(40)}`,
    "API_KEY=your_api_key_here_123",
    "password = os.environ['DB_PASSWORD']",
    "password=form.cleaned_data.password1",
    "PASSWORD=$DB_PASSWORD2",
    "postgres://user:password@localhost/db",
    "Authorization: Bearer YOUR_ACCESS_TOKEN_1",
    `next_page_token=${noise(24)}`,
    "sk-learn-compatible-estimator-api",
    "4242 4242 4242 4242",
    "4111111111111111",
    "4539148803436468",
    `order number ${CARD}`,
    `0.${CARD}`,
    "NL91ABNA0417164301",
    "123-45-6789",
    "44051401359",
    "PORT=80\nDEBUG=1\nLOG=info\nMODE=dev\nWORKERS=4",
  ])("passes %s", (text) => expect(findSensitive(text)).toEqual([]));

  test("passes timestamps, UUIDs and hashes", () => {
    const stamp = fc
      .integer({ min: 1e12, max: 2e12 })
      .chain((ms) => fc.constantFrom(`${ms}`, `${ms}000`, `${ms}000000`));
    const hash = fc.uint8Array({ minLength: 20, maxLength: 20 }).map((bytes) => encode(bytes, "hex"));
    fc.assert(
      fc.property(fc.oneof(stamp, fc.uuid(), hash), (text) => names(text).length === 0),
      { seed: 1, numRuns: 1000 },
    );
  });
});

test("decodingsOf reads short runs and leaves plain names alone", () => {
  expect(decodingsOf(`https://a.example/?x=${encode("Lisbon", "base64")}`)).toEqual(["Lisbon"]);
  expect(decodingsOf(`${encode("mara lind", "hex")}.a.example`)).toEqual(["mara lind"]);
  expect(decodingsOf("https://docs.example/reference/configuration/getElementById?id=20240131")).toEqual([]);
});

test("maskSensitive hides values, encoded ones and weak passwords, and keeps the rest", () => {
  expect(maskSensitive(`a ${AWS} b ${encode(GITHUB, "hex")} c ${CARD} password=admin d`)).toBe(
    "a [masked] b [masked] c [masked] password=[masked] d",
  );
});
