import type { JsonObject } from "../../core/json.js";
import { nameOf, objectOf, objectsIn, stringOf, without } from "../document.js";
import { badAnswer } from "../fault.js";
import type { Binding } from "./operations.js";
import { field, isLabel } from "./payload.js";

/** A way to reach an agent that the gateway can stand in. */
export interface Interface {
  readonly binding: Binding;
  /** Of the card's URL only the path is used: the settings say which host. */
  readonly path: string;
  readonly version: string;
  readonly tenant?: string;
}

const NAMES = { jsonrpc: "JSONRPC", rest: "HTTP+JSON" } as const;
const BINDINGS = ["jsonrpc", "rest"] as const;

/** Signatures go too, since a rewritten card no longer matches them. */
const REPLACED = /^(url|supported_?interfaces|additional_?interfaces|preferred_?transport|signatures)$/iu;

function interfacesIn(entries: readonly JsonObject[]): Interface[] {
  return entries.flatMap((entry) => {
    const name = nameOf(field(entry, "protocolBinding") ?? entry.transport).toUpperCase();
    const binding = BINDINGS.find((each) => NAMES[each] === name);
    const url = URL.parse(stringOf(entry.url) ?? "");
    if (!binding || !url?.pathname.startsWith("/")) return [];
    const version = /^\d[\d.]{0,10}/.exec(nameOf(field(entry, "protocolVersion")))?.[0] ?? "0.3";
    const tenant = stringOf(entry.tenant);
    return [{ binding, path: url.pathname, version, ...(tenant && isLabel("tenant", tenant) && { tenant }) }];
  });
}

const entriesOf = (card: JsonObject, key: string): JsonObject[] => objectsIn(field(card, key)).map(([, each]) => each);

function legacyInterfaces(card: JsonObject): Interface[] {
  const main = { url: card.url ?? null, transport: field(card, "preferredTransport") || NAMES.jsonrpc };
  return interfacesIn([main, ...entriesOf(card, "additionalInterfaces")]);
}

export function interfacesOf(card: JsonObject): Interface[] {
  return [...interfacesIn(entriesOf(card, "supportedInterfaces")), ...legacyInterfaces(card)];
}

/** All that is passed on as the agent wrote it, and so must be inspected. */
export function textOfCard(card: JsonObject): JsonObject {
  return without(card, ...Object.keys(card).filter((key) => REPLACED.test(key)));
}

/** The card that clients get: `text`, with every way to the agent leading through `base`. */
export function rewrittenCard(card: JsonObject, text: JsonObject, base: string): JsonObject {
  const current = interfacesIn(entriesOf(card, "supportedInterfaces")).map(({ binding, version, tenant }) => ({
    url: `${base}/${binding}`,
    protocolBinding: NAMES[binding],
    protocolVersion: version,
    ...(tenant && { tenant }),
  }));
  const legacy = [...new Set(legacyInterfaces(card).map(({ binding }) => binding))].map((binding) => ({
    url: `${base}/${binding}`,
    transport: NAMES[binding],
  }));
  const [main] = legacy;
  if (!main && current.length === 0) throw badAnswer("the agent's card offers neither JSON-RPC nor HTTP+JSON");
  return {
    ...text,
    capabilities: { ...without(objectOf(text.capabilities), "push_notifications"), pushNotifications: false },
    ...(current.length > 0 && { supportedInterfaces: current }),
    ...(main && { url: main.url, preferredTransport: main.transport, additionalInterfaces: legacy }),
  };
}
