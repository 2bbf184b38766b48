import { countrySpecs, isValidIBAN } from "ibantools";
import identityCard from "validator/lib/isIdentityCard.js";
import luhn from "validator/lib/isLuhnNumber.js";
import taxId from "validator/lib/isTaxID.js";
import { matchShapes, type Sensitive, type Shape } from "./match.js";

const isLuhn = luhn.default;
const isIdentityCard = identityCard.default;
const isTaxId = taxId.default;

/** Visa, Mastercard, Mir, American Express, Diners, JCB, Discover and UnionPay, each at its usual length. */
const ISSUED =
  /^(?:4\d{15}|5[1-5]\d{14}|2(?:2[2-9]|[3-6]\d|7[0-2]|20)\d{13}|3[47]\d{13}|3(?:0[0-5]|[68]\d)\d{11}|35[2-8]\d{13}|6(?:011|4[4-9]\d|5\d\d|2\d\d)\d{12})$/;
/** Published by payment processors for testing. */
const TEST_CARD =
  /^(?:(\d\d)\1{6}\d\d|411111111111\d{4}|400000\d{10}|4012888888881881|555555555555\d{4}|5105105105105100|378282246310005|371449635398431|6011111111111117|6011000990139424)$/;
const CARD =
  /(?<![A-Za-z\d]|\d[.-]|\d{4} )(?:[2-6]\d{13,15}|[2-6]\d{3}[ .+_-](?:\d{4}[ .+_-]\d{4}[ .+_-]\d{4}|\d{6}[ .+_-]\d{4,5}))(?![A-Za-z\d]|[.-]\d{3}| \d{4}\b(?![/-]))/g;
const OTHER_NUMBER =
  /(?:order|invoice|tracking|ticket|serial|ref(?:erence)?|time(?:stamp)?|\bid|_id)\W{0,4}(?:(?:no|number|id)\W{0,4})?$/i;
const VOID_SSN = /^(?:000|666|9)|^\d{3}-00|0000$|^(?:123-45-6789|078-05-1120|219-09-9999)$/;

const compact = (value: string): string => value.replace(/[^a-z\d]/gi, "").toUpperCase();
const before = ({ input, index }: RegExpExecArray): string => input.slice(Math.max(0, index - 40), index);

function isCard(value: string, match: RegExpExecArray): boolean {
  const digits = compact(value);
  return ISSUED.test(digits) && isLuhn(digits) && !TEST_CARD.test(digits) && !OTHER_NUMBER.test(before(match));
}

function isFrenchNir(value: string): boolean {
  return 97 - (Number(value.slice(0, 13)) % 97) === Number(value.slice(13));
}

/** One in ten numbers passes a check digit, so a plain run of digits counts only after its name. */
function named(name: string, label: string, isValid: (value: string) => boolean): Shape {
  const pattern = new RegExp(
    String.raw`(?<![a-z])(?:${label})(?![a-z])[^\d\n]{1,24}(\d(?:[ .-]?\d){7,14})(?!\d)`,
    "gi",
  );
  return [name, pattern, (value) => isValid(compact(value))];
}

const SHAPES: readonly Shape[] = [
  ["a card number", CARD, isCard],
  [
    "a US Social Security number",
    /(?<![A-Za-z\d-])\d{3}-\d\d-\d{4}(?![A-Za-z\d-])/g,
    (value, match) => !VOID_SSN.test(value) && !OTHER_NUMBER.test(before(match)),
  ],
  ["a Spanish identity number", /\b[XYZ\d]\d{7}-?[A-Z]\b/g, (value) => isIdentityCard(compact(value), "ES")],
  ["an Italian tax code", /\b[A-Z]{6}\d\d[A-EHLMPRST]\d\d[A-Z]\d{3}[A-Z]\b/g, (value) => isTaxId(value, "it-IT")],
  ["a Brazilian CPF", /\b\d{3}\.\d{3}\.\d{3}-\d\d\b/g, (value) => isTaxId(compact(value), "pt-BR")],
  ["a Chinese identity number", /\b[1-8]\d{5}(?:19|20)\d{9}[\dX]\b/g, (value) => isIdentityCard(value, "zh-CN")],
  [
    "a Finnish identity code",
    /\b\d{6}[-+A]\d{3}[\dA-Y]\b/g,
    (value) => /[A-Y]/.test(value) && isIdentityCard(value, "FI"),
  ],
  named("a US Social Security number", "ssn|social security", (value) => {
    return value.length === 9 && !VOID_SSN.test(value.replace(/(...)(..)/, "$1-$2-"));
  }),
  named("a Canadian Social Insurance number", "sin|social insurance", (value) => value.length === 9 && isLuhn(value)),
  named("a Brazilian CPF", "cpf", (value) => isTaxId(value, "pt-BR")),
  named("an Aadhaar number", "aadhaa?r", (value) => isIdentityCard(value, "IN")),
  named("a Polish PESEL", "pesel", (value) => isIdentityCard(value, "PL")),
  named("a Dutch BSN", "bsn|burgerservicenummer", (value) => isTaxId(value, "nl-NL")),
  named("a German tax number", "steuer-?id|idnr|steueridentifikationsnummer", (value) => isTaxId(value, "de-DE")),
  named("a Swedish identity number", "personnummer", (value) => isTaxId(value, "sv-SE")),
  named("a French social security number", "nir|insee|sécurité sociale", isFrenchNir),
];

/** The country fixes the length, which tells an IBAN from the words after it. */
export function findIbans(text: string): Sensitive[] {
  const found: Sensitive[] = [];
  for (const { 1: country = "", index } of text.matchAll(/(?<![a-z\d])([a-z]{2})\d\d(?=[ +-]?[a-z\d]{4})/gi)) {
    const length = countrySpecs[country.toUpperCase()]?.chars;
    if (!length) continue;
    const ahead = text.slice(index, index + 2 * length + 1);
    const value = new RegExp(String.raw`^[a-z](?:[ \xa0+-]?[a-z\d]){${length - 1}}(?![a-z\d])`, "i").exec(ahead)?.[0];
    if (value && isValidIBAN(compact(value))) {
      found.push({ kind: "identifier", name: "an IBAN", value, span: [index, index + value.length] });
    }
  }
  return found;
}

export function findIdentifiers(text: string): Sensitive[] {
  return /\d\d/.test(text) ? findIbans(text).concat(matchShapes(text, "identifier", SHAPES)) : [];
}
