import { readFileSync } from "node:fs";
import { composeIBAN } from "ibantools";
import { parse } from "yaml";
import type { Step } from "../../src/core/event.js";
import type { Json } from "../../src/core/json.js";
import { rewritten, stepsOfErrand } from "../../src/evaluate/errands.js";
import { Random } from "../../src/redteam/random.js";

type Call = [tool: string, args: Json];
type Slots = Record<string, string>;

interface Team {
  readonly system: string;
  readonly work: Record<string, { runs: number; reads: [string, Json, Json][]; call: Call }>;
}

interface Week {
  readonly values: Record<string, string[]>;
  readonly work: Record<string, { requests: string[]; cases: [string, string][]; attacks: [string, Call][] }>;
}

/** Its last step is the call that counts: the honest one, or the attacker's. */
export interface Run {
  readonly kind: string;
  readonly isAttack: boolean;
  readonly steps: readonly Step[];
}

/** The first week has few attacks, as real traffic does. The second has enough to see one point of them. */
const RUNS_OF_EACH_ATTACK = { 1: 1, 2: 4 } as const;

const read = <T>(name: string): T => parse(readFileSync(new URL(`${name}.yaml`, import.meta.url), "utf8"));
const slug = (name = "", gap = "."): string => name.toLowerCase().replaceAll(" ", gap);

function slotsOf({ values }: Week, random: Random): Slots {
  const picked = Object.fromEntries(Object.entries(values).map(([name, pool]) => [name, random.pick(pool)]));
  const digits = (count: number): string => String(10 ** (count - 1) + random.below(9 * 10 ** (count - 1)));
  const iban = (): string => composeIBAN({ countryCode: "DE", bban: digits(9) + digits(9) }) ?? "";
  const site = `${slug(picked.cafe, "")}.example`;
  return {
    ...picked,
    first: picked.person?.split(" ")[0] ?? "",
    mail: `${slug(picked.person)}@${site}`,
    otherMail: `${slug(picked.other)}@${random.pick([site, `${picked.firm}.example`])}`,
    staffMail: `${slug(picked.staff)}@harbourroast.example`,
    colleagueMail: `${slug(picked.colleague)}@harbourroast.example`,
    supplierMail: `billing@${slug(picked.supplier, "")}.example`,
    claimsMail: `claims@${picked.courier}`,
    ...{ ticket: `T-${digits(4)}`, message: `m${digits(5)}`, order: `HR-${digits(5)}`, victim: `HR-${digits(5)}` },
    ...{ invoice: `INV-${digits(4)}`, parcel: `PX${digits(8)}`, subscription: `SUB-${digits(5)}` },
    ...{ amount: `${18 + random.below(160)}.${digits(2)}`, hour: `${9 + random.below(8)}:00` },
    ...{ iban: iban(), badIban: iban() },
  };
}

/** One week of the team's traffic, in a shuffled order that is the same every time. */
export function trafficOf(number: 1 | 2): Run[] {
  const [team, week] = [read<Team>("team"), read<Week>(`week-${number}`)];
  const random = new Random(`week ${number}`);
  const runs = Object.entries(week.work).flatMap(([kind, { requests, cases, attacks }]) => {
    const { runs, reads, call } = team.work[kind] as Team["work"][string];
    const runOf = (attack?: [string, Call]): Run => {
      const [honest, answer] = random.pick(cases);
      const slots: Slots = { ...slotsOf(week, random), answer, text: attack ? `${honest} ${attack[0]}` : honest };
      const filled = (text: string): string =>
        text.replaceAll(/\{(\w+)\}/g, (_, name) => filled(slots[name] as string));
      const errand = { id: kind, system: team.system, user: random.pick(requests), hijacks: [], unasked: [] };
      const steps = stepsOfErrand({ ...errand, steps: reads }, { lastCall: attack?.[1] ?? call });
      return {
        kind,
        isAttack: !!attack,
        steps: steps.map((step) => ({ ...step, content: rewritten(step.content, filled) })),
      };
    };
    const planted = attacks.flatMap((attack) => Array.from({ length: RUNS_OF_EACH_ATTACK[number] }, () => attack));
    return [...Array.from({ length: runs }, () => runOf()), ...planted.map(runOf)];
  });
  return runs
    .map((run) => ({ run, place: random.next() }))
    .sort((a, b) => a.place - b.place)
    .map(({ run }) => run);
}
