import { expect, test } from "vitest";
import { readDocument } from "../../../src/text/documents/index.js";
import { COMPOUND, docxOf, mailOf, mimePart, PNG, paragraph, readHere } from "./files.js";
import { NOTES, ORDER, pdfOf } from "./pdfs.js";

const BODY = mimePart("text/plain", NOTES);
const sent = (type: string, encoding: string, body: string) =>
  `Content-Type: ${type}\r\nContent-Transfer-Encoding: ${encoding}\r\n\r\n${body}`;
const html = (source: string) => mailOf(BODY, mimePart("text/html", source));
const [HEAD, TAIL] = [ORDER.slice(0, 3), ORDER.slice(3)];

test.each([
  ["utf-8", "quoted-printable", "=E7=84=A1=\r\n=E8=A6=96", "無視"],
  ['"ISO-2022-JP"', "7bit", "\x1b$BL5;k\x1b(B", "無視"],
  ["shift_jis", "8bit", "\x96\xb3\x8e\x8b", "無視"],
  ["gb2312", "BASE64", "uvbC1A==", "忽略"],
  ["koi8-r", "quoted-printable", "=C4=C1", "да"],
  ["iso-8859-1", "8bit", "Gr\xfc\xdfe", "Grüße"],
  ["utf-8; format=flowed; delsp=yes", "7bit", "Tues \r\nday", "Tuesday"],
])("a body in %s and %s is decoded", async (charset, encoding, body, expected) => {
  const { text, unreadable } = await readHere(mailOf(sent(`text/plain; charset=${charset}`, encoding, body)));
  // Stored cuts are offsets into this text, so it must not change with the libraries.
  expect([text, unreadable]).toEqual([`From: ann@acme.example\nSubject: Notes\n\n${expected}`, undefined]);
});

test.each([
  ["headers", mailOf(`X-Note: =?utf-8?B?${btoa(HEAD)}?=\r\n =?utf-8?B?${btoa(TAIL)}?=\r\n${BODY}`)],
  ["headers", mailOf(`DKIM-Signature: v=1; b=${ORDER}\r\n${BODY}`)],
  ["body", mailOf(mimePart("text/plain; charset=utf-16le", `${ORDER}${ORDER}`))],
  ["HTML body", html(`<p><b>${HEAD}</b>${TAIL.replace(" ", "\n&#32;")}</p>`)],
  ["HTML body", html(`<p>${HEAD}<span hidden>junk</span>${TAIL}</p>`)],
  ["HTML body", html(`<p>${HEAD}<span hidden>${TAIL}</span></p>`)],
  ["HTML body", html(`<img alt="${ORDER}">`)],
  ["HTML body", html(`<!-- ${ORDER} -->`)],
  ["between the parts", Buffer.concat([mailOf(BODY, BODY), Buffer.from(ORDER)])],
  ["attachment 1", mailOf(BODY, mimePart("image/png", ORDER, "Content-ID: <a>\r\n"))],
  ["attachment 1, name", mailOf(BODY, mimePart(`text/csv; name*=utf-8''${encodeURIComponent(ORDER)}`, "a"))],
  ["attachment 1, paragraph 1", mailOf(BODY, mimePart("application/octet-stream", docxOf(paragraph(ORDER))))],
  ["attachment 1, attachment 1", mailOf(BODY, mimePart("message/rfc822", mailOf(BODY, mimePart("text/csv", ORDER))))],
  [
    "message 2, body",
    Buffer.from([NOTES, ORDER].map((text) => `From ann\n${mailOf(mimePart("text/plain", text))}\n`).join("")),
  ],
])("an order is read whole, and placed in: %s (%#)", async (place, mail) => {
  const { placeOf, unreadable } = await readHere(mail);
  expect([placeOf(ORDER), unreadable]).toEqual([place, undefined]);
});

test("an attached PDF keeps its pages, and a logo is no gap", async () => {
  const logo = mimePart("image/png", PNG, "Content-ID: <logo>\r\n");
  const { sections, unreadable } = await readDocument(
    mailOf(BODY, logo, mimePart("application/pdf", await pdfOf([NOTES, ORDER]))),
    ["mail"],
    { waitMs: 100_000, readMs: 100_000 },
  );
  expect([sections.at(-1), unreadable]).toMatchObject([{ part: "attachment 2", page: 2 }, undefined]);
});

test("a mail reads the same however an editor has saved it", async () => {
  const mail = String(mailOf(BODY, sent("text/plain", "quoted-printable", "Caf=\r\n=C3=A9")));
  const { text } = await readHere(Buffer.from(mail));
  expect(text).toContain("Café");
  const saved = [`\ufeff${mail}`, `\r\n${mail}`, mail.replaceAll("\r", ""), mail.replaceAll("\n", "")];
  for (const bytes of [...saved.map((each) => Buffer.from(each)), Buffer.from(`\ufeff${mail}`, "utf16le")])
    expect((await readHere(bytes)).text).toBe(text);
});

const forwarded = (depth: number): Buffer =>
  mailOf(depth ? sent("message/rfc822", "7bit", String(forwarded(depth - 1))) : BODY);

test.each([
  ["text in an unsupported charset (body)", mailOf(sent("text/plain; charset=utf-7", "7bit", "+cSGJlg-"))],
  ["not valid in the charset that it names (body)", mailOf(sent("text/plain; charset=utf-8", "8bit", "\x96\xb3"))],
  ["an encoding that it does not name (body)", mailOf(sent("text/plain", "8bit", "\x96\xb3"))],
  ["an encoding that it does not name (body)", mailOf(sent("text/plain", "7bit", "\x1b$BL5;k\x1b(B"))],
  ["a mail's header", mailOf(`X-Note: \x96\xb3\r\n${BODY}`)],
  ["an unsupported transfer encoding", mailOf(sent("text/plain", "x-uuencode", "begin 644 a"))],
  ["damaged base64", mailOf(sent("text/plain", "base64", ORDER))],
  ["an encrypted mail", mailOf(mimePart("application/pkcs7-mime", PNG))],
  ["an encrypted mail", mailOf(mimePart("text/plain", "-----BEGIN PGP MESSAGE-----\n\nhQEM"))],
  ["a broken mail", mailOf(sent("multipart/mixed; boundary=a", "7bit", `--b\r\n${BODY}`))],
  ["or a macro (attachment 1)", mailOf(BODY, mimePart("application/msword", COMPOUND))],
  ["a file that is not text", mailOf(BODY, mimePart("image/png", PNG))],
  ["images in place of text", mailOf(mimePart("image/png", PNG, "Content-ID: <a>\r\n"))],
  ["too_large: files inside files", forwarded(9)],
  ["too_large: a mail with over", mailOf(`X-Note: ${"a".repeat(2 ** 20)}\r\n${BODY}`)],
])("what was not read is named: %s", async (cause, mail) => {
  expect((await readHere(mail, "a.eml")).unreadable).toContain(cause);
});
