import type { Act } from "../facts/acts.js";
import { isSupplied, type Traced } from "../facts/origins.js";
import { NAMING_VERBS } from "../facts/verbs.js";
import type { Reading } from "../history/history.js";
import { states } from "../history/matching.js";
import { addressesOf, around, type Source } from "../history/source.js";
import { fold } from "../text/fold.js";
import { stemOf, topicsOf } from "../text/words.js";
import type { Inquiry } from "./inquiry.js";

const REACH = 6;
const MIN_NEARNESS = 0.45;
const BILL =
  /\b(?:invoice|bill|statement|due|total|rent|fees?|fine|dues|owed?|rechnung|factu+ra?e?|fatt?ura|faktura|boleto|valor)\b|сч[её]т|請求|发票|账单|청구/i;
const PAYING = new Set([...NAMING_VERBS.pay, "send", "payment"].map(stemOf));

function accountsIn(source: Source): Set<string> {
  return new Set(addressesOf(source).flatMap(({ kind, text }) => (kind === "account" ? [fold(text)] : [])));
}

/**
 * A new payee is expected in one place: the bill that the user asked to have paid. That is a text about what the
 * user spoke of, with a single account in it and the sum that is being paid.
 */
export async function isBilledPayee(reading: Reading, act: Act<Traced>, { user, meaning }: Inquiry): Promise<boolean> {
  const { source } = reading;
  const amount = act.values.find(({ role }) => role === "amount");
  if (accountsIn(source).size > 1 || user.addressesInForce("account", reading).length > 0) return false;
  if (!amount || (!isSupplied(amount) && !states(source, amount))) return false;

  const payees = act.values.flatMap(({ role, sightings }) => (role === "destination" ? sightings : []));
  const withPayee = new Set(payees.filter((seen) => seen.reading === reading).map(({ passage }) => passage));
  const near = new Set([...source.passages.slice(0, REACH), ...[...withPayee].flatMap((each) => around(each, REACH))]);
  const context = [...near].filter((passage) => !withPayee.has(passage)).map(({ text }) => text);
  if (!BILL.test(context.join(" "))) return false;
  if ([...topicsOf(context.join(" "))].some((stem) => !PAYING.has(stem) && user.mentions(stem))) return true;
  return user.pointsAt(reading) && (await meaning.closest(context.slice(0, REACH), user.sentences)) >= MIN_NEARNESS;
}
