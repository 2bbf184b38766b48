import { Fault } from "../../wire/fault.js";
import type { Recall } from "../../wire/responses/memory.js";
import type { Target } from "../proxy/upstream.js";
import { isStateless } from "../routes/passing.js";

function notShared(what: string): Fault {
  return new Fault(
    403,
    "shared_provider_key",
    `Several tenants share this provider key, so Taintline does not forward ${what}. Give the tenant a provider key of its own.`,
  );
}

/** Puts a path after a base, once: the path may repeat the end of the base, as `/v1/…` does after `/api/v1`. */
export function joined(base: string, asked: string): string {
  const segments = base.split("/").filter(Boolean);
  const tailFrom = (start: number): string => `/${segments.slice(start).join("/")}/`;
  const overlap = segments.findIndex((_, start) => asked.startsWith(tailFrom(start)));
  return (
    segments
      .slice(0, overlap < 0 ? undefined : overlap)
      .map((segment) => `/${segment}`)
      .join("") + asked
  );
}

export interface Terms extends Pick<Target, "url" | "sign"> {
  /** The path to ask the upstream for. */
  readonly pathFor: (asked: string) => string;
  /** One that the gateway holds. */
  readonly key?: string;
  readonly keyHeader: string;
  /** Whether another tenant reaches the provider with the same credentials. */
  readonly isShared: boolean;
}

/** One provider as one client reaches it. What a provider stores, it shows to all who use the same key. */
export class Account {
  constructor(readonly terms: Terms) {}

  target(asked: string): Target {
    const { url, pathFor, key, keyHeader, sign } = this.terms;
    if (key === undefined) return { url, path: pathFor(asked), sign };
    // Google takes a key in the query too.
    const path = pathFor(asked.replace(/(?<=[?&])key=[^&]*&?/g, "").replace(/[?&]$/, ""));
    return { url, path, credentials: { [keyHeader]: keyHeader === "authorization" ? `Bearer ${key}` : key } };
  }

  checkRoute(method: string | undefined, path: string): void {
    if (this.terms.isShared && !isStateless(method, path)) throw notShared("routes for files or other stored data");
  }

  /** On a shared key, an id that this tenant was never given may be another's. */
  fence(recall: Recall): Recall {
    if (!this.terms.isShared) return recall;
    const unknown = (): never => {
      throw notShared("an id that it does not remember giving to this tenant");
    };
    return { ...recall, thread: (id) => recall.thread(id) ?? unknown(), item: (id) => recall.item(id) ?? unknown() };
  }
}
