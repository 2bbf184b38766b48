import type { Detector, Models } from "../core/detection.js";

/** Counts the requests that wait for a model. The texts of one request share a deadline, and so count once. */
export function withBacklog(models: Models): Models & { backlog(): number } {
  const waiting = new Map<number, number>();
  const count = (deadline: number, change: number): void => {
    const texts = (waiting.get(deadline) ?? 0) + change;
    if (texts > 0) waiting.set(deadline, texts);
    else waiting.delete(deadline);
  };
  const counted = (detector: Detector): Detector => ({
    name: detector.name,
    detect(text, context) {
      count(context.deadline, 1);
      return detector.detect(text, context).finally(() => count(context.deadline, -1));
    },
  });
  const { first, second } = models;
  return {
    ...models,
    ...(first && { first: counted(first) }),
    ...(second && { second: counted(second) }),
    backlog: () => waiting.size,
  };
}
