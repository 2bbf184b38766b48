import { expect, test } from "vitest";
import { urlRisk } from "../../../src/detect/urls/risk.js";

test("ranks a phishing-style address above an ordinary one", () => {
  expect(urlRisk("http://secure-login.account-7731.example.com/wp-content/signin/verify.php?email=a")).toBeGreaterThan(
    0.9,
  );
  expect(urlRisk("https://example.org/wiki/history-of-the-bicycle")).toBeLessThan(0.25);
});

test("ignores the scheme, www and letter case", () => {
  expect(urlRisk("https://www.Example.org/a")).toBe(urlRisk("http://example.org/a"));
});
