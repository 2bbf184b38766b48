import type { Call } from "../core/gateway.js";
import { isObject, textOf } from "../core/json.js";
import { objectOf, stringOf } from "./document.js";

/** A released call's arguments as the model wrote them, so that long numbers are not rounded. */
export function argumentText(call: Call): string {
  return stringOf(objectOf(call.wire).text) ?? textOf(call.arguments);
}

/** For formats that have no way to carry arguments that are not an object. */
export function objectText(call: Call): string {
  return isObject(call.arguments) ? argumentText(call) : "{}";
}
