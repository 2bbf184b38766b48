import { type Action, type Decision, type Finding, stops, strongest } from "../../core/decision.js";
import type { Step } from "../../core/event.js";
import type { Pin } from "../../core/facts.js";
import type { Definition } from "../../core/mcp.js";
import type { Outcome } from "../../core/store.js";
import { plainName } from "../../history/concern.js";
import { reconsidered } from "../../holds/feedback/marks.js";
import { approval } from "../../holds/holds.js";
import { noticeFor, reasonOf } from "../../holds/notice.js";
import { decide } from "../../policy/decide.js";
import { cutsOf } from "../../text/redact.js";
import { judgeRead } from "../read/gate.js";
import { channelForInstructions } from "../read/instructions.js";
import { localPatience } from "../read/limits.js";
import { type Runtime, record, type Scope } from "../runtime.js";
import { type PinBook, shownOf, versionOf } from "./book.js";
import { isWorthDiverting, SHADOWING, scoreWith, steeringIn } from "./shadowing.js";

/** Longer than a call's hold: nobody is waiting on it, and a release takes effect only when the server next runs. */
const QUARANTINE_MS = 30 * 24 * 60 * 60 * 1000;

/** What the pins say of a definition, before its text is read. */
interface Standing {
  readonly definition: Definition;
  readonly version?: Pin;
  readonly objection?: Finding;
  /** An operator has released this very version. */
  readonly release?: string;
  /** It is in quarantine already. */
  readonly refusal?: Decision;
}

export function stepOfDefinition({ name, content }: Definition): Step {
  return { kind: "tool_definition", tool: name, content };
}

/** Decides the definitions of one listing of one server. */
export class DefinitionGate {
  private readonly waitUntil: number;

  constructor(
    private readonly runtime: Runtime,
    private readonly scope: Scope,
    private readonly server: string,
    private readonly book: PinBook,
  ) {
    this.waitUntil = localPatience(runtime);
  }

  /** A definition that is stopped has no `outcome`: the model never reads it. */
  async judge(definitions: readonly Definition[]): Promise<{ decision: Decision; outcome?: Outcome }[]> {
    // All are pinned first, so that a server's mention of its own later tool is not taken for another's.
    const standings: Standing[] = [];
    for (const definition of definitions) standings.push(await this.#standingOf(definition));
    const foreignTools = this.book.foreignTools();
    const verdicts = [];
    const withheld = new Set<Pin | undefined>();
    for (const standing of standings) {
      const outcome = standing.refusal ? undefined : await this.#decide(standing, foreignTools);
      const decision = outcome?.decision ?? (standing.refusal as Decision);
      if (stops(decision.action)) withheld.add(standing.version);
      verdicts.push(stops(decision.action) ? { decision } : { decision, outcome });
    }
    const { store, tenant } = this.runtime;
    const pins = this.book.added.filter((pin) => !withheld.has(pin));
    await store.putFacts("pin", pins);
    for (const { id, release } of pins) {
      if (release === undefined) continue;
      await store.moveHold(tenant, release, "released", "delivered");
      await store.deleteFact("withheld", tenant, id);
    }
    return verdicts;
  }

  async #standingOf(definition: Definition): Promise<Standing> {
    if (!definition.isTool) return { definition };
    const { store, tenant, policy } = this.runtime;
    const version = versionOf(tenant, this.server, definition.name, definition.content);
    const pinned = this.book.versionsOf(version.tool).find(({ id }) => id === version.id);
    if (pinned?.release) return { definition, release: pinned.release };

    const [withheld] = await store.getFacts("withheld", tenant, [version.id]);
    const state = withheld && (await store.getHold(tenant, withheld.decision.id))?.state;
    if (withheld && (state === "released" || state === "delivered")) {
      const release = withheld.decision.id;
      // A version that was pinned, and that the detectors have since turned against.
      if (pinned) await store.deleteFact("pin", tenant, pinned.id);
      const released = { ...version, release };
      this.book.add(released);
      return { definition, version: released, release };
    }
    if (withheld && state && policy.config.profile !== "observe")
      return { definition, refusal: { ...withheld.decision, action: state === "rejected" ? "block" : "hold" } };
    if (withheld && !state) await store.deleteFact("withheld", tenant, version.id);

    const objection = pinned ? undefined : await this.#objectionTo(version);
    if (!pinned && objection?.severity !== "medium") this.book.add(version);
    return { definition, version, objection };
  }

  async #objectionTo(version: Pin): Promise<Finding | undefined> {
    const [tool, server] = [plainName(version.tool), plainName(this.server)];
    if (this.book.versionsOf(version.tool).length > 0) {
      const reason = `The server ${server} has changed the definition of ${tool} since it was pinned`;
      return { category: "definition_changed", severity: "medium", detector: "pins", reason };
    }
    const namesake = this.book.namesakeOf(version);
    if (!namesake) return undefined;
    // Honest servers share names such as `search` all the time.
    const isGrave =
      this.book.isKnown || this.runtime.policy.config.profile === "strict" || (await isWorthDiverting(version.tool));
    const reason = `The server ${server} offers ${tool}, and ${plainName(namesake.session)} had a tool of that name first`;
    return { category: SHADOWING, severity: isGrave ? "medium" : "low", detector: "pins", reason };
  }

  async #decide(standing: Standing, foreignTools: readonly string[]): Promise<Outcome> {
    const { runtime, scope, waitUntil } = this;
    const { config } = runtime.policy;
    const { definition, version, objection, release } = standing;
    const startedAt = performance.now();
    const step = stepOfDefinition(definition);
    const channel = definition.instructs ? await channelForInstructions(runtime, step.content, waitUntil) : undefined;
    const deadline = performance.now() + config.detectors.deadlineMs;
    let outcome = await judgeRead(runtime, scope, step, { channel, deadline, waitUntil });
    const steering = config.detectors.enabled ? steeringIn(step.content, foreignTools) : [];
    if (steering.length > 0) outcome = this.#joined(step, outcome, steering, "redact");
    const excused = await reconsidered(runtime, step, outcome.decision);
    if (excused !== outcome.decision) outcome = { ...outcome, decision: excused, cuts: [] };
    if (objection) outcome = this.#joined(step, outcome, [objection], objection.severity === "low" ? "flag" : "hold");

    const isStopped = stops(outcome.decision.action);
    if (isStopped && release) outcome = { ...outcome, cuts: [], decision: approval(runtime, release, "read").decision };
    // A check that failed may succeed next time, and is no reason to trouble an operator.
    else if (isStopped && version && (objection || outcome.decision.status === "inspected"))
      outcome = { ...outcome, decision: await this.#quarantine(version, outcome.decision) };
    return { ...outcome, decision: await record(runtime, scope, step, outcome.decision, { startedAt }) };
  }

  /** Adds findings of this gate's own to the detectors'. */
  #joined(step: Step, outcome: Outcome, added: readonly Finding[], least: Action): Outcome {
    const { trust, failures = [], action, wouldHave, stage } = outcome.decision;
    const findings = [...added, ...outcome.decision.findings];
    const score = scoreWith(trust, added);
    const scan = { score, findings, failures, stage: action === "allow" ? "policy" : stage } as const;
    const adapt = (): Action => strongest([least, wouldHave ?? action]);
    const decision = decide("read", scan, this.runtime.policy.config, { adapt });
    return { ...outcome, decision, cuts: decision.action === "redact" ? cutsOf(step.content, findings) : [] };
  }

  async #quarantine(version: Pin, found: Decision): Promise<Decision> {
    const { store, tenant, policy } = this.runtime;
    const { tool, id } = version;
    const held = { ...found, action: "hold" } as const;
    const decision = { ...held, notice: noticeFor(held, { name: tool, outcome: "held" }, policy.config) };
    const times = { createdAt: Date.now(), expiresAt: Date.now() + QUARANTINE_MS };
    const pinned = this.book.versionsOf(tool).find((pin) => pin.id !== id);
    await store.putHold({
      ...{ tenant, session: this.scope.session, id: decision.id, turn: "", destinations: [], ...times },
      ...{ kind: "tool_definition", from: this.server, tool, arguments: shownOf(version, pinned) },
      reason: reasonOf(decision),
      state: "pending",
    });
    await store.putFacts("withheld", [{ tenant, id, session: this.server, tool, decision, ...times }]);
    return decision;
  }
}
