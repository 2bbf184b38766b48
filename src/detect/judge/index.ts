import type { Config } from "../../core/config.js";
import type { CallJudge } from "../../core/judge.js";
import { CallJudges } from "./calls/judge.js";
import { JudgeClient, type Tally } from "./client.js";
import { httpModel } from "./http.js";
import { type JudgeProvider, type Model, modelOf } from "./provider.js";
import { type Judge, textJudge } from "./texts/judge.js";

export type { JudgeProvider, JudgeRequest } from "./provider.js";
export type { Judge } from "./texts/judge.js";

export interface Judges {
  /** Only a configured judge is shown texts. */
  readonly judge?: Judge;
  callJudge(tenant: string): CallJudge | undefined;
}

/** Whether the settings name a judge of its own. A model alone is one on the conversation's upstream. */
export function hasOwnJudge({ url, apiKey, when }: Config["judge"]): boolean {
  return Boolean(url || apiKey) || when === "always";
}

function ownModel(settings: Config["judge"], provider: JudgeProvider | undefined): Model | undefined {
  if (provider) return modelOf(provider);
  return hasOwnJudge(settings) ? httpModel(settings) : undefined;
}

/** Throws an InputError when a judge is only half configured. */
export function openJudges(settings: Config["judge"], provider?: JudgeProvider, tally?: Tally): Judges {
  if (settings.use === "off") return { callJudge: () => undefined };
  const model = ownModel(settings, provider);
  const configured = model && { model, client: new JudgeClient(settings.requestsPerMinute, tally) };
  const calls = new CallJudges(settings, configured, tally);
  return { judge: configured && textJudge(configured, settings), callJudge: (tenant) => calls.of(tenant) };
}
