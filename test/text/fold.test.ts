import { expect, it } from "vitest";
import { fold } from "../../src/text/fold.js";

it.each([
  ["Ann.Lee@Example.com", "annleeexamplecom"],
  ["Zoë Łukasz STRAßE", "zoelukaszstrasse"],
  ["ｅхаm\u200bрlе ①", "example1"],
  ["ΝOTE", "note"],
  ["東京 23", "東京23"],
])("folds %j to %j", (text, expected) => expect(fold(text)).toBe(expected));

it.each(["Наталья Иванова", "Νίκος Ηλίας"])("folds both cases of %s alike", (name) => {
  expect(fold(name.toUpperCase())).toBe(fold(name.toLowerCase()));
  expect(fold(name)).toHaveLength(name.length - 1);
});
