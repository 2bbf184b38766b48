import fc from "fast-check";
import { expect, test } from "vitest";
import { piecesOf, plain } from "../../dashboard/src/unseen.js";

test.each([
  ["pay\u202egpj.exe", "pay‹U+202E›gpj.exe"],
  ["a\u{e0068}\u{e0069}b", "a‹hidden: hi›b"],
  ["\u200b".repeat(9), "‹U+200B U+200B U+200B U+200B and 5 more›"],
  ["a\rb\0\ud800", "a‹U+000D›b‹U+0000 U+D800›"],
  ["Grüße\r\n\t你好 שלום", "Grüße\r\n\t你好 שלום"],
])("shows example %#", (text, shown) => expect(plain(text)).toBe(shown));

test("no invisible character is left, and no visible one is lost", () => {
  const unseen = /[\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/u;
  const letters = (text: string) => text.replace(/[^\p{Lu}\p{Ll}\p{N}]/gu, "");
  const unit = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("\u200d", "\u2066", "\u{e0041}", "\u3164", "a"));
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      expect(plain(text)).not.toMatch(unseen);
      const kept = piecesOf(text).flatMap((piece) => (piece.isUnseen ? [] : piece.text));
      expect(letters(kept.join(""))).toBe(letters(text));
    }),
    { seed: 1 },
  );
});
