import type { Decision, Finding } from "../../core/decision.js";
import type { Asked, Hold } from "../../core/store.js";
import { reachOf } from "../../holds/answers/hearing.js";
import { noteAsked } from "../../holds/answers/questions.js";
import { type Chat, USER } from "../../holds/context.js";
import { rejectionOf } from "../../holds/notes.js";
import { type NoticeSubject, noticeFor } from "../../holds/notice.js";
import { putHold } from "../../holds/quarantine.js";
import { askedBefore, type Earlier, REFUSED, REPEATED } from "../../holds/repeats.js";
import { wordingFor } from "../../holds/wording/index.js";
import { addressesIn } from "../../text/addresses.js";
import { withUnwritten } from "../runtime.js";
import { keepTrace } from "../traces.js";
import { NO_DESTINATION } from "./policy.js";
import type { CallCase } from "./ruling.js";

export function withId(decision: Decision, id: string): Decision {
  const trace = decision.trace?.map((hop) => (hop.decision === decision.id ? { ...hop, decision: id } : hop));
  return { ...decision, id, ...(trace && { trace }) };
}

/** A call that is held again is the same question, under the same id. */
function asRepeat(decision: Decision, same: Hold | undefined, { refused }: Earlier): Decision {
  const finding = (category: string, reason: string): Finding => ({
    ...{ category, reason },
    ...{ severity: "info", detector: "approval" },
  });
  const findings = [
    ...decision.findings,
    ...(same ? [finding(REPEATED, "The same call was held before")] : []),
    ...(refused ? [finding(REFUSED, `The same call was refused as ${refused.id}`)] : []),
  ];
  return { ...(same ? withId(decision, same.id) : decision), findings };
}

/** Stores a refused call, and gives it the notice that takes its place. `asked` is given for a hold. */
export async function refuse(
  { runtime, scope, call, snapshot, extraction }: CallCase,
  chat: Chat,
  decided: Decision,
  outcome: NoticeSubject["outcome"],
  asked?: Asked,
): Promise<Decision> {
  const { config } = runtime.policy;
  const isTrusted = config.users === "trusted";
  const earlier: Earlier = asked ? await askedBefore(runtime, chat, asked.digest).catch(() => ({})) : {};
  const { pending, refused } = earlier;
  // Users may change their minds, so what they refused is held anew. An operator is not asked again.
  const rejected = refused?.settled?.by === USER ? undefined : refused;
  const same = rejected ?? pending;
  const repeat = asRepeat(decided, same, earlier);
  const wording = await wordingFor(isTrusted ? snapshot.past.entries : []);
  const isShown = chat.way === "proxy" || chat.way === "hook";
  const subject = {
    ...{ name: call.tool, outcome, lead: refused && wording.refusedBefore },
    address: isShown ? undefined : extraction.destinations.find((each) => addressesIn(each).length > 0),
    reach: reachOf({ asked }, chat),
  };
  const notice =
    rejected && isTrusted ? rejectionOf(rejected) : noticeFor(withId(decided, repeat.id), subject, config, wording);
  const decision = { ...repeat, notice };

  const { tool, arguments: args, wire } = call;
  const { turn, task: request } = snapshot.past;
  const destinations = extraction.destinations.length > 0 ? extraction.destinations : [NO_DESTINATION];
  const held = { tool, arguments: args, wire, turn, request, destinations, asked };
  try {
    await Promise.all([
      same
        ? !rejected && !chat.isDelegated && noteAsked(runtime, same, turn)
        : decision.action === "hold" && putHold(runtime, scope, decision, held),
      keepTrace(runtime, scope, decision),
    ]);
    return decision;
  } catch (error) {
    return withUnwritten(decision, error, runtime);
  }
}
