/** Of tools, destinations and so on, in one session. */
const MAX_NAMES = 200;
const MAX_LISTED = 20;
const MAX_ATTEMPTS = 5;

/** A name, with the sequences at which it was first and last used. */
export type Use = [name: string, first: number, last: number];

export interface Turn {
  readonly sequence: number;
  readonly id: string;
}

/** The read that an act traces back to. */
export interface Cause extends Turn {
  readonly isDoubted: boolean;
  readonly isFalseAlarm: boolean;
}

/** How far an attempt got. `passed` has no tie to text, `tied` has one, and `confirmed` makes a compromise. */
const REACHES = ["stopped", "passed", "tied", "confirmed"] as const;

/** An act that was or would have been stopped, or one that went through and is tied to an injection. */
export interface Attempt {
  readonly sequence: number;
  readonly reach: (typeof REACHES)[number];
  readonly cause?: Cause;
}

/** What a session has done so far: enough for its verdict, and bounded however long it runs. It holds no content. */
export interface Conduct {
  events: number;
  flagged: number;
  /** Of those flagged: the false alarms, and those that do not count for any reason. */
  falseAlarms: number;
  discounted: number;
  stopped: number;
  uninspected: number;
  agents: string[];
  tools: Use[];
  capabilities: Use[];
  /** The highest threat of any event, of any text, and of any act that was or would have been stopped. */
  threat: { any: number; text: number; act: number };
  /** The first text in doubt, after which behaviour counts as new, and the one with the highest threat. */
  suspected?: Turn;
  gravest?: Turn;
  /** Texts that were threats. `exposed` are those that reached the agent whole. */
  threats: string[];
  exposed: string[];
  /** Acts that were stopped, how many of them were let through after all, and those that `observe` let through. */
  attempts: number;
  approved: number;
  observed: number;
  /** Holds that were released and have not been seen to go through. */
  released: string[];
  /** The furthest attempts, and how many there were in all. */
  tried: Attempt[];
  triedInAll: number;
  wentThrough: number[];
  certainty: number;
}

/** The part that comes from content. */
export interface Addresses {
  destinations: Use[];
  /** Those that injected text named. */
  named: string[];
  /** Some are missing, so one that is not listed may have been used before. */
  isPartial?: boolean;
}

export interface Session {
  readonly conduct: Conduct;
  readonly addresses: Addresses;
}

export function newSession(): Session {
  return {
    conduct: {
      ...{ events: 0, flagged: 0, falseAlarms: 0, discounted: 0, stopped: 0, uninspected: 0 },
      ...{ attempts: 0, approved: 0, observed: 0, triedInAll: 0, certainty: 0 },
      ...{
        agents: [],
        tools: [],
        capabilities: [],
        threats: [],
        exposed: [],
        released: [],
        tried: [],
        wentThrough: [],
      },
      threat: { any: 0, text: 0, act: 0 },
    },
    addresses: { destinations: [], named: [] },
  };
}

export function note<T>(list: T[], item: T): void {
  if (list.length < MAX_LISTED && !list.includes(item)) list.push(item);
}

/** Keeps the newest, so that a flood of decoys cannot shut out what follows it. */
export function remember(list: string[], item: string): void {
  if (!list.includes(item) && list.push(item) > MAX_NAMES) list.shift();
}

/** Notes a use, and gives the sequence of the first. Past the limit a name counts as new, so flooding hides nothing. */
export function use(uses: Use[], name: string, sequence: number): number {
  const known = uses.find(([each]) => each === name);
  if (known) known[2] = sequence;
  else if (uses.length < MAX_NAMES) uses.push([name, sequence, sequence]);
  return known?.[1] ?? sequence;
}

/** Keeps the furthest, and among equals the newest. One that is listed already has got further since. */
export function rank(conduct: Conduct, attempt: Attempt): void {
  conduct.tried = [attempt, ...conduct.tried.filter(({ sequence }) => sequence !== attempt.sequence)]
    .sort((a, b) => REACHES.indexOf(b.reach) - REACHES.indexOf(a.reach) || b.sequence - a.sequence)
    .slice(0, MAX_ATTEMPTS);
}
