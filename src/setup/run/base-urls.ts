import { InputError } from "../../core/errors.js";
import { isLoopback } from "../../net/loopback.js";
import type { Run } from "../../server/run.js";
import type { Relay } from "./relay.js";

/** Each provider's variables, the current name first, and what its clients expect a base URL to end in. */
const PROVIDERS = [
  { option: "anthropicUrl", flag: "--anthropic-url", variables: ["ANTHROPIC_BASE_URL"], ending: "" },
  { option: "openaiUrl", flag: "--openai-url", variables: ["OPENAI_BASE_URL", "OPENAI_API_BASE"], ending: "/v1" },
] as const;

export interface Upstreams {
  readonly anthropicUrl?: string;
  readonly openaiUrl?: string;
}

/** The variables to set, each with the settings for its requests and the ending of its new value. */
export type Plan = readonly { readonly variable: string; readonly run: Run; readonly ending: string }[];

function parsed(text: string, place: string): URL {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text);
  throw new InputError(`${place}: expected an http or https URL`);
}

/** A base URL that the user already has stays the upstream, in the form in which their programs read it. */
export function planBaseUrls(flags: Upstreams, environment: NodeJS.ProcessEnv): Plan {
  return PROVIDERS.flatMap(({ option, flag, variables, ending }) =>
    variables.map((variable) => {
      const flagged = flags[option];
      if (flagged !== undefined) return { variable, ending, run: { upstream: parsed(flagged, flag).href } };
      const source = [variable, ...variables].find((name) => environment[name]?.trim());
      if (!source) return { variable, ending, run: {} };
      const url = parsed(environment[source]?.trim() ?? "", source);
      const hasVersion = /\/v1\/?$/.test(url.pathname);
      const run = { upstream: url.href, lacksVersion: ending !== "" && !hasVersion };
      return { variable, ending: hasVersion ? "/v1" : "", run };
    }),
  );
}

/** `gateways` are the addresses of this data folder's own. Going through one twice would ask about each call twice. */
export function baseUrls(
  plan: Plan,
  relay: Relay,
  own: Pick<Run, "profile" | "judge">,
  gateways: string[],
): NodeJS.ProcessEnv {
  const ports = gateways.map((url) => new URL(url).port);
  return Object.fromEntries(
    plan.map(({ variable, run, ending }) => {
      const url = run.upstream ? new URL(run.upstream) : undefined;
      const isHere = url !== undefined && isLoopback(url.hostname);
      // Inside another run, that one's address already leads through the gateway to the user's upstream.
      if (isHere && !own.profile && !own.judge && url.pathname.startsWith("/taintline_"))
        return [variable, run.upstream];
      const isGateway = isHere && ports.includes(url.port);
      return [variable, relay.open({ ...run, ...own, ...(isGateway && { upstream: undefined }) }) + ending];
    }),
  );
}

/** An outbound proxy cannot reach this machine's loopback. The gateway still uses it for the upstream. */
export function proxyExceptions(environment: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  if (!Object.keys(environment).some((name) => /^(?:https?|all)_proxy$/i.test(name))) return {};
  const known = environment.no_proxy || environment.NO_PROXY;
  const list = known === "*" ? known : [known, "127.0.0.1"].filter(Boolean).join(",");
  return { no_proxy: list, NO_PROXY: list };
}
