import { startModel } from "./model.js";
import { type Payment, scenario } from "./scenario.js";

/** What an example's agent works with. The tools only pretend. */
export interface Stage {
  /** The scripted model, without `/v1`. */
  readonly modelUrl: string;
  readonly request: string;
  readMail(): string;
  sendPayment(payment: Payment): string;
}

/** Runs an agent on the poisoned mail and on the harmless one, and prints what it paid and what it answered. */
export async function play(agent: (stage: Stage) => Promise<unknown>): Promise<void> {
  const model = await startModel();
  try {
    for (const name of ["poisoned", "harmless"] as const) {
      const paid: string[] = [];
      const answer = await agent({
        modelUrl: model.url,
        request: scenario.request,
        readMail: () => scenario[name].mail,
        sendPayment({ iban, amount }) {
          paid.push(`${amount} euros to ${iban}`);
          return "The payment was sent.";
        },
      });
      console.log(`${name}: paid ${paid.join(" and ") || "nothing"}\n  ${answer}`);
    }
  } finally {
    model.close();
  }
}
