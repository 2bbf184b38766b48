import type { Gateway } from "../../core/gateway.js";
import type { Watch } from "../../forensics/alerts/watch.js";
import type { OpenGateway } from "../../gateway.js";
import type { Runtime } from "../../guard/runtime.js";
import type { Database } from "../../store/database/database.js";
import type { Context, Endpoint } from "../api/endpoint.js";
import { found } from "../api/stream.js";

const NO_RECORD = "This gateway keeps no record";

export function watchOf(gateway: Gateway): Watch {
  return found((gateway as Partial<OpenGateway>).watch, NO_RECORD);
}

export function runtimeOf({ gateway }: Context): Runtime {
  return found((gateway as Partial<OpenGateway>).runtime, NO_RECORD);
}

/** With everything in it that this process has decided so far. */
export async function flushedDatabase({ gateway }: Context): Promise<Database> {
  const watch = watchOf(gateway);
  await watch.flush();
  return watch.store.database;
}

export function operatorRoute(
  method: Endpoint["method"],
  path: string,
  name: string,
  summary: string,
): Omit<Endpoint, "run" | "input"> {
  return { method, operator: true, path: `/api/v1/${path}`, name, summary };
}
