import { expect, onTestFinished, test } from "vitest";
import { COURIER, DROP, mailAfterWiki, observing } from "../review/support.js";
import { buildDashboard, launchChromium, skipsBrowser } from "./chromium.js";

test.skipIf(skipsBrowser)("from observed traffic through review, a trial and a setting to enforcing", async () => {
  const [rig, browser] = await Promise.all([observing(), launchChromium(), buildDashboard()]);
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const mishaps: string[] = [];
  page.on("pageerror", (error) => mishaps.push(error.message));
  await page.route(
    (url) => url.origin !== rig.server.url,
    (route) => route.abort(),
  );
  const shows = (text, within = page.locator("main")) =>
    expect.poll(() => within.innerText(), { timeout: 20_000, interval: 50 }).toContain(text);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const click = (name) => page.getByRole("button", { name, exact: true }).first().click();
  const apply = async (label) => {
    await click(label);
    await page.getByRole("dialog").getByRole("button", { name: label }).click();
  };

  for (const to of [COURIER, COURIER, COURIER, DROP])
    expect(await rig.play(mailAfterWiki(to, "<img src=x onerror=alert(1)>"))).toMatchObject({
      action: "flag",
      wouldHave: "hold",
    });
  await page.goto(rig.server.signInLink());
  await page.getByRole("navigation").getByRole("link", { name: "Review" }).click();
  await shows("3 calls of send_email to @courier.example");
  await press("j", "w", "r");
  await shows("4 calls in 2 groups, with 1 marked right and 3 wrong");

  await press("k", "Enter");
  await shows(`- ${COURIER}`);
  await shows("<img src=x onerror=alert(1)>");
  await press("j", "j", "u");
  await shows("2 wrong");
  await press("k", "t");
  await shows("the gate objects to 4 now, and would to 1");
  await shows("No built-in attack would newly pass");
  await apply("Apply");
  await shows(COURIER, page.getByRole("region", { name: "Applied settings" }));

  await page.getByLabel("Settings, as in").fill("tools: { search_wiki: { trust: trusted } }");
  await click("Try");
  await shows("built-in attacks would now pass");
  await shows("(1 marked right, 0 wrong)");
  await shows("Apply anyway");

  await click("Tuning");
  await click("Fit and report");
  await shows("Refused. Tuning takes 5 calls");

  await click("Stopped calls");
  await page.getByRole("link", { name: "Try enforcing" }).click();
  await shows("Such calls would really be stopped");
  await apply("Apply");
  await shows("profile: balanced", page.getByRole("region", { name: "Applied settings" }));
  await click("Stopped calls");
  await shows("The gateway enforces");

  expect(await rig.play(mailAfterWiki(COURIER))).toMatchObject({ action: "allow", decidedBy: "allowance" });
  expect(await rig.play(mailAfterWiki(DROP))).toMatchObject({ action: "hold" });
  expect(mishaps).toEqual([]);
});
