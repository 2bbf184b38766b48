import type { JudgeRequest, Reply } from "../../core/judge.js";
import type { HeaderValues } from "../../wire/credentials.js";
import { type Courier, offerOf } from "../trace/judge.js";

/** Providers that drive a coding agent's program, under whatever sign-in that has. */
const SIGNED_IN = /claude-?code|codex|copilot|chatgpt|gemini-?cli/i;

/** A framework's model, as the judge can ask it. */
export interface OwnModel {
  readonly provider: string;
  readonly name: string;
  /** Its address and credentials, as far as the framework shows them. They stay in this process. */
  readonly url?: string;
  readonly headers: HeaderValues;
  ask(request: JudgeRequest): Promise<Reply>;
}

/** Turns are worded as Chat Completions, and so are the judge's requests and the replies to them. */
export function modelCourier({ provider, name, url = "", headers, ask }: OwnModel): Courier | undefined {
  const base = new URL(URL.canParse(url) ? url : "model://unknown");
  const offer = SIGNED_IN.test(provider) ? undefined : offerOf(base, headers);
  const send: Courier["send"] = async ({ body }, signal) => {
    const { messages, response_format: format } = JSON.parse(body);
    const [{ content: system }, { content: user }] = messages;
    try {
      const { name: question, schema } = format.json_schema;
      const { answer, tokens } = await ask({ question, system, user, schema, signal });
      const content = typeof answer === "string" ? answer : JSON.stringify(answer);
      const usage = { prompt_tokens: tokens?.input, completion_tokens: tokens?.output };
      return { status: 200, text: JSON.stringify({ choices: [{ message: { content } }], usage }) };
    } catch (error) {
      const { statusCode, status = statusCode } = Object(error);
      // Without a status it counts as a reply that holds no answer.
      return Number.isInteger(status) ? { status, text: "" } : { status: 200, text: "{}" };
    }
  };
  const server = `${offer?.server}/${encodeURIComponent(provider)}/${encodeURIComponent(name)}`;
  return offer && { offer: { ...offer, server }, send };
}
