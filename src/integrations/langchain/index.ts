export type { AdapterOptions } from "../frameworks/options.js";
export { type CallbackOptions, RefusalError, TaintlineCallbackHandler } from "./callback.js";
export { type GraphOptions, type GuardedGraph, guardGraph } from "./graph.js";
export { taintlineMiddleware } from "./middleware.js";
