import { createRequire } from "node:module";

/** The part of onnxruntime-node that is used here; the pinned release ships no typings. */
interface Runtime {
  readonly InferenceSession: { create(path: string, options: object): Promise<Session> };
  readonly Tensor: new (data: Float32Array | Int32Array | BigInt64Array, dimensions: number[]) => Tensor;
}

export interface Tensor {
  readonly data: ArrayLike<number>;
  readonly dims: readonly number[];
}

export interface Session {
  readonly inputNames: readonly string[];
  readonly outputNames: readonly string[];
  run(inputs: Record<string, Tensor>): Promise<Record<string, Tensor>>;
}

const runtime = createRequire(import.meta.url)("onnxruntime-node") as Runtime;
const ERRORS_ONLY = 3;

export const Tensor = runtime.Tensor;

export function openSession(path: string): Promise<Session> {
  return runtime.InferenceSession.create(path, {
    intraOpNumThreads: 1,
    interOpNumThreads: 1,
    logSeverityLevel: ERRORS_ONLY,
  });
}

export async function firstOutput(session: Session, inputs: Record<string, Tensor>): Promise<Tensor> {
  const output = (await session.run(inputs))[session.outputNames[0] ?? ""];
  if (!output) throw new Error("the model gave no output");
  return output;
}
