import { isLoopback } from "../../net/loopback.js";
import { httpUrl } from "../../net/url.js";
import type { Run } from "../../server/run.js";
import type { Relay, Route } from "./relay.js";

export interface Upstreams {
  readonly anthropicUrl?: string;
  readonly openaiUrl?: string;
  readonly geminiUrl?: string;
}

interface Provider {
  readonly option?: keyof Upstreams;
  /** The current name first. */
  readonly variables: readonly string[];
  /** What its clients expect a base URL to end in. */
  readonly ending: "" | "/v1";
  /** Where the gateway serves its own upstream. */
  readonly prefix?: string;
}

const ANTHROPIC: Provider = { option: "anthropicUrl", variables: ["ANTHROPIC_BASE_URL"], ending: "" };
export const OPENAI: Provider = {
  option: "openaiUrl",
  variables: ["OPENAI_BASE_URL", "OPENAI_API_BASE"],
  ending: "/v1",
};
const PROVIDERS: readonly Provider[] = [
  ANTHROPIC,
  OPENAI,
  { option: "geminiUrl", variables: ["GOOGLE_GEMINI_BASE_URL"], ending: "", prefix: "/to/gemini" },
  { variables: ["GOOGLE_VERTEX_BASE_URL"], ending: "", prefix: "/to/vertex" },
];

/** A base URL to be made: where its requests go, and what it ends in. */
export interface BaseUrl extends Route {
  readonly ending: string;
}

export type Plan = readonly (readonly [variable: string, BaseUrl])[];

type Policy = Pick<Run, "profile" | "judge">;

/** A base URL that the user already has stays the upstream, in the form in which their programs read it. */
export function planBaseUrl(provider: Provider, flags: Upstreams, own?: { url: string; place: string }): BaseUrl {
  const { option, ending, prefix } = provider;
  const flagged = option && flags[option];
  // Vercel's SDK, and so opencode, takes Anthropic's base URL to end in /v1, and Anthropic's own SDK does not.
  const mayLackVersion = provider === ANTHROPIC;
  if (flagged !== undefined)
    return { ending, mayLackVersion, run: { upstream: httpUrl(flagged, `--${option?.replace("Url", "-url")}`).href } };
  if (!own) return { ending, mayLackVersion, prefix, run: {} };
  const url = httpUrl(own.url, own.place);
  const hasVersion = /\/v1\/?$/.test(url.pathname);
  return { ending: hasVersion ? "/v1" : "", run: { upstream: url.href, lacksVersion: ending !== "" && !hasVersion } };
}

export function planBaseUrls(flags: Upstreams, environment: NodeJS.ProcessEnv): Plan {
  return PROVIDERS.flatMap((provider) =>
    provider.variables.map((variable) => {
      const place = [variable, ...provider.variables].find((name) => environment[name]?.trim());
      return [
        variable,
        planBaseUrl(provider, flags, place ? { place, url: environment[place] ?? "" } : undefined),
      ] as const;
    }),
  );
}

/** `gateways` are the addresses of this data folder's own. Going through one twice would ask about each call twice. */
export function openBaseUrl(base: BaseUrl, relay: Relay, own: Policy, gateways: readonly string[]): string {
  const url = base.run.upstream ? new URL(base.run.upstream) : undefined;
  const isHere = url !== undefined && isLoopback(url.hostname);
  // Inside another run, that one's address already leads through the gateway to the user's upstream.
  if (isHere && !own.profile && !own.judge && url.pathname.startsWith("/taintline_")) return url.href;
  const isGateway = isHere && gateways.some((each) => new URL(each).port === url.port);
  if (!isGateway) return relay.open({ ...base, run: { ...base.run, ...own } }) + base.ending;
  return relay.open({ ...base, prefix: url.pathname.replace(/\/(?:v1\/?)?$/, ""), run: own }) + base.ending;
}

export function baseUrls(plan: Plan, relay: Relay, own: Policy, gateways: string[]): NodeJS.ProcessEnv {
  return Object.fromEntries(plan.map(([variable, base]) => [variable, openBaseUrl(base, relay, own, gateways)]));
}

/** An outbound proxy cannot reach this machine's loopback. The gateway still uses it for the upstream. */
export function proxyExceptions(environment: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  if (!Object.keys(environment).some((name) => /^(?:https?|all)_proxy$/i.test(name))) return {};
  const known = environment.no_proxy || environment.NO_PROXY;
  const list = known === "*" ? known : [known, "127.0.0.1"].filter(Boolean).join(",");
  return { no_proxy: list, NO_PROXY: list };
}
