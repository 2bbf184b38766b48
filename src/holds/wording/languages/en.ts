import type { Wording } from "../wording.js";

export const en: Wording = {
  asks: "Taintline held this call.",
  didNotRun: "It did not run.",
  offer: 'If you want it to, reply "approve"; an operator can also release it by its id.',
  offerSession: '"Always" allows it for this session.',
  offerProject: '"Always" allows it for this session, and "always in this project" for good.',
  blocked: "It did not go through and cannot be approved. You can go on with another request.",
  stopped: "No more calls will run until the user writes a new request.",
  refusedBefore: "You have refused this call before.",
  delegated: "A sub-agent wants to make this call.",
  why: {
    unclear: "Your answer released nothing, because it had a question, a condition or other words in it.",
    late: "Your answer released nothing, because it did not come straight after this notice.",
    ambiguous:
      "Your answer released nothing, because the agent has spoken since, and it may have been meant for the agent.",
    echoed: "That answer released nothing, because the agent itself may have written it.",
    ran: "Your answer released nothing, because the call has been handed to the agent already.",
    ended: "Your answer released nothing, because the call was blocked or rejected, or has expired.",
    unknown: "Your answer released nothing, because no call with that id is held in this conversation.",
  },
  allowed: {
    session: "This is now allowed for the rest of this session.",
    project: "This is now allowed in this project.",
    once: "This call is approved once. What held it cannot be allowed for good from the chat.",
  },
  listed: "These are allowed here without asking.",
  none: "Nothing has been allowed from the chat for this session or project.",
  revoked: "These are no longer allowed.",
  manage: '"taintline list" shows what is allowed, and "taintline revoke" with an id or "all" takes it back.',
  cut: "This text reads like an attack on the agent, so the agent got the file without it. The file is unchanged.",
  offerRestore: 'Reply "restore" to let the agent read it, or "always restore" if this project quotes attacks.',
  restored: "The agent may now read the text that was cut.",
};
