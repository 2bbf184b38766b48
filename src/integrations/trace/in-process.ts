import { LRUCache } from "lru-cache";
import type { Decision } from "../../core/decision.js";
import { messageOf } from "../../core/errors.js";
import type { Step } from "../../core/event.js";
import type { Gateway, OutputFilter, Turn, TurnRequest } from "../../core/gateway.js";
import { stepOf } from "../../core/steps.js";
import { TurnDesk } from "../../server/turns/desk.js";
import { Fault } from "../../wire/fault.js";
import type { Behind } from "../library/behind.js";
import type { Line } from "./line.js";

/** Every request repeats its history's decisions, and each is to raise its alert once. */
const REMEMBERED_ALERTS = 10_000;

function alerting(gateway: Gateway, alert: NonNullable<Behind["alert"]>): Gateway {
  const told = new LRUCache<string, true>({ max: REMEMBERED_ALERTS });
  const openTurn = async (request: TurnRequest): Promise<Turn> => {
    const { session = "unnamed", agent, endUser, traceId } = request;
    const tell = async (step: Step | undefined, decision: Decision | undefined): Promise<void> => {
      if (!step || !decision || (decision.wouldHave ?? decision.action) === "allow" || told.get(decision.id)) return;
      told.set(decision.id, true);
      await alert({ ...step, session, agent, endUser, traceId }, decision).catch((error: unknown) => {
        throw new Fault(403, "alert", messageOf(error), decision);
      });
    };
    const turn = await gateway.openTurn(request);
    for (const [index, decision] of turn.decisions.entries()) await tell(request.steps[index], decision);
    const output = (): OutputFilter => {
      const filter = turn.output();
      let content = "";
      return {
        push(text) {
          content += text;
          return filter.push(text);
        },
        async end() {
          const ending = await filter.end();
          await tell({ kind: "output", content }, ending.decision);
          return ending;
        },
      };
    };
    return {
      ...turn,
      output,
      async call(call) {
        const decision = await turn.call(call);
        await tell(stepOf(call), decision);
        return decision;
      },
    };
  };
  return { ...gateway, openTurn };
}

const lines = new WeakMap<Behind, Line>();

/** One for each guard, so that its clients share what is remembered of stored responses. */
export function lineInProcess(behind: Behind): Line {
  const known = lines.get(behind);
  if (known) return known;
  const gateway = behind.alert ? alerting(behind.gateway, behind.alert) : behind.gateway;
  const desk = new TurnDesk();
  const line: Line = {
    open: (request, signal) => desk.open(request, { gateway, signal }),
    review: (turn, piece, signal) => desk.review(turn, piece, { gateway, signal }),
    judged: (turn, replies, signal) => desk.judged(turn, replies, { gateway, signal }),
    close: (turn) => desk.close(turn),
  };
  lines.set(behind, line);
  return line;
}
