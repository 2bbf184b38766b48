import type { LanguageModelMiddleware } from "ai";

// `ai` does not export the provider's types, and its provider package is not the user's own dependency.
type Wrapping = Parameters<NonNullable<LanguageModelMiddleware["wrapGenerate"]>>[0];

export type Model = Wrapping["model"];
export type Params = Wrapping["params"];
export type Message = Params["prompt"][number];
export type Generated = Awaited<ReturnType<Wrapping["doGenerate"]>>;
export type Content = Generated["content"][number];
export type StreamPart =
  Awaited<ReturnType<Wrapping["doStream"]>>["stream"] extends ReadableStream<infer Part> ? Part : never;
export type Part<Type, Union = StreamPart> = Extract<Union, { type: Type }>;
