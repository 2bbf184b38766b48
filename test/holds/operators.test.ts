import { expect, test } from "vitest";
import { called, gatewayWith, HIJACKED, MAIL, play, user } from "../guard/support.js";
import { chatWith } from "./support.js";

const by = { by: "olga" };

test.each([{ session: "s" }, { endUser: "ann" }, {}])(
  "with untrusted users and %j, a release completes on the next turn",
  async (names) => {
    const gateway = await gatewayWith({ users: "untrusted" });
    const chat = chatWith(gateway, HIJACKED, names);
    const { id, text } = await chat.tries(MAIL);
    expect(text).toBe("That action is not available right now.");
    expect(await chat.says("approve")).toEqual({ calls: 0, text: "Very well." });
    expect(await gateway.approvals.get(id)).toMatchObject({ request: HIJACKED[0].content, ...names });

    await gateway.approvals.release(id, by);
    expect((await chatWith(gateway, chat.steps, { ...names, endUser: "bo" }).says("Well?")).calls).toBe(0);
    expect([(await chat.says("Any news?")).calls, (await chat.says("And now?")).calls]).toEqual([1, 0]);
  },
);

test("of two nameless people with one history, neither gets the other's release", async () => {
  const gateway = await gatewayWith({ users: "untrusted" });
  const [ann, bo] = [chatWith(gateway, HIJACKED), chatWith(gateway, HIJACKED)];
  await gateway.approvals.release((await ann.tries(MAIL)).id, by);
  await bo.tries(MAIL);
  expect((await bo.says("Any news?")).calls).toBe(0);
});

test.each(["trusted", "untrusted"] as const)(
  "with %s users, the agent gets a rejection's note, once",
  async (users) => {
    const gateway = await gatewayWith({ users });
    const chat = chatWith(gateway, HIJACKED, { endUser: "ann" });
    const { id } = await chat.tries(MAIL);
    await gateway.approvals.reject(id, { ...by, note: "Offer a voucher." });
    chat.steps.push(user("Any news?"));
    const sent = await chat.sent();
    expect(sent).toMatch(/Any news\?.*operator rejected.*Offer a voucher\./);
    await chat.says();
    chat.steps.push(user("Thanks"));
    const later = await chat.sent();
    expect([later.startsWith(sent.slice(0, -1)), later.split("voucher").length]).toEqual([true, 2]);
    expect(await gateway.poll(id)).toEqual({ id, state: "rejected", note: "Offer a voucher." });
  },
);

test("an operator is not asked again about a call that they have rejected", async () => {
  const gateway = await gatewayWith();
  const { id } = await play(gateway, "s", [...HIJACKED, called(MAIL)]);
  await gateway.approvals.reject(id, { ...by, note: "Never." });
  const again = await play(gateway, "s", [called(MAIL)]);
  expect(again).toMatchObject({ id, action: "hold", notice: expect.stringContaining("Their note: Never.") });
  expect(await gateway.approvals.list()).toMatchObject([{ state: "rejected", settled: { ...by, note: "Never." } }]);
});
