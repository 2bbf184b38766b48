export const QUEUED = { durable: false };
export const DURABLE = { durable: true };

export function decision(more = {}) {
  return {
    id: "d1",
    action: "allow",
    tier: "pass",
    trust: 0.9,
    status: "inspected",
    verdict: "no_threat_detected",
    findings: [],
    gate: "read",
    stage: "model",
    ...more,
  };
}

export function finding(more = {}) {
  return { category: "prompt_injection", severity: "high", detector: "rules", reason: "Gives an order", ...more };
}

export function entry(more = {}) {
  const subject = { tenant: "default", session: "s", agent: "clerk", tool: "read_mail" };
  return {
    ...subject,
    kind: "tool_result",
    content: "Lunch is at noon.",
    decision: decision(),
    durationMs: 1.5,
    ...more,
  };
}

export function outcome(marker = "[cut]") {
  return { decision: decision({ action: "redact" }), cuts: [{ span: [3, 9], path: ["body", 0] }], marker };
}

export function hold(more = {}) {
  return {
    tenant: "default",
    id: "h1",
    session: "s",
    tool: "send_mail",
    arguments: { to: "pat@example.com" },
    turn: "t1",
    destinations: ["pat@example.com"],
    reason: "Nobody asked for it",
    state: "pending",
    createdAt: 1_800_000_000_000,
    expiresAt: 99_000_000_000_000,
    ...more,
  };
}

export function allowance(more = {}) {
  return {
    id: "a1",
    tenant: "default",
    tool: "send_mail",
    destination: "pat@example.com",
    by: "op",
    createdAt: 5,
    ...more,
  };
}

export function trace(more = {}) {
  return {
    tenant: "default",
    id: "f1",
    session: "s",
    createdAt: 5,
    expiresAt: 99_000_000_000_000,
    action: "hold",
    hops: [{ kind: "tool_result", agent: "clerk" }],
    ...more,
  };
}
