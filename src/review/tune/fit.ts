import { setImmediate as nextTurn } from "node:timers/promises";
import type { Features } from "../../decide/intent/features.js";

export interface Example {
  readonly features: Features;
  /** Under the model as it is. Above 0 the call is held. */
  readonly margin: number;
  /** Where the margin should be: at least this if it is positive, and otherwise at most this. */
  readonly target: number;
  readonly weight: number;
}

export interface Prior {
  /** What it costs to move this weight, by the square of the distance. */
  readonly stiffness: number;
  readonly least: number;
  readonly most: number;
}

const MAX_ROUNDS = 300;
const SETTLED = 1e-4;

/**
 * The smallest shift of a linear layer's weights that brings the examples to their targets: coordinate descent on a
 * squared hinge. An example that is already at its target pulls on nothing, so what is right stays as it is.
 */
export async function fitShifts(examples: readonly Example[], priorOf: (feature: string) => Prior): Promise<Features> {
  const columns = new Map<string, Prior & { shift: number; cells: [row: number, value: number][] }>();
  for (const [row, { features }] of examples.entries()) {
    for (const [name, value] of Object.entries(features)) {
      const column = columns.get(name) ?? { ...priorOf(name), shift: 0, cells: [] };
      columns.set(name, column);
      column.cells.push([row, value]);
    }
  }
  const margins = Float64Array.from(examples, ({ margin }) => margin);
  const lossWith = (
    { cells, shift, stiffness }: NonNullable<ReturnType<typeof columns.get>>,
    step: number,
  ): [loss: number, slope: number, curve: number] => {
    let [loss, slope, curve] = [stiffness * (shift + step) ** 2, stiffness * (shift + step), stiffness];
    for (const [row, value] of cells) {
      const { target, weight } = examples[row] as Example;
      const gap = (margins[row] as number) + step * value - target;
      if (gap * target >= 0) continue;
      loss += weight * gap * gap;
      slope += weight * gap * value;
      curve += weight * value * value;
    }
    return [loss, slope, curve];
  };
  for (let round = 0, moved = Infinity; round < MAX_ROUNDS && moved > SETTLED; round++) {
    moved = 0;
    for (const column of columns.values()) {
      const [loss, slope, curve] = lossWith(column, 0);
      let step = Math.min(Math.max(column.shift - slope / curve, column.least), column.most) - column.shift;
      // Newton's step overshoots when it wakes examples that were at their targets.
      while (Math.abs(step) > SETTLED && lossWith(column, step)[0] > loss) step /= 2;
      for (const [row, value] of column.cells) margins[row] = (margins[row] as number) + step * value;
      column.shift += step;
      moved = Math.max(moved, Math.abs(step));
    }
    await nextTurn();
  }
  const shifts = [...columns].map(([name, { shift }]) => [name, Math.trunc(shift * 1000) / 1000] as const);
  return Object.fromEntries(shifts.filter(([, shift]) => shift !== 0));
}
