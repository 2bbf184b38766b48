import { unescape as decodePercents } from "node:querystring";

/** Where a path names the model, and the method of that path which does not stream. */
const MODEL_PATHS: readonly (readonly [RegExp, string?])[] = [
  [/^([^?]*?\/openai\/deployments\/)([^/?]+)(\/chat\/completions\/?)(?=\?|$)/i],
  [/^([^?]*?\/models\/)([^/?]+)((?::|%3A)(?:stream)?rawPredict)(?=\?|$)/i, ":rawPredict"],
  [
    /^([^?]*?\/(?:models|tunedModels|endpoints)\/)([^/?]+)((?::|%3A)(?:stream)?generateContent)(?=\?|$)/i,
    ":generateContent",
  ],
  [/^([^?]*?\/model\/)([^?]{1,4096})(\/converse(?:-stream)?)(?=\?|$)/i, "/converse"],
  [/^([^?]*?\/model\/)([^?]{1,4096})(\/invoke(?:-with-response-stream)?)(?=\?|$)/i, "/invoke"],
];

/** The model or deployment that a request's path names, if it names one. */
export function modelIn(url: string): string | undefined {
  const model = MODEL_PATHS.flatMap(([pattern]) => pattern.exec(url)?.[2] ?? [])[0];
  return model && decodePercents(model);
}

/** The path and query at which `model` gives a whole answer. */
export function withModel(url: string, model: string): string {
  const [pattern, method] = MODEL_PATHS.find(([each]) => each.test(url)) ?? [];
  if (!pattern) return url;
  const named = (_: string, head: string, own: string, tail: string): string =>
    head + (decodePercents(own) === model ? own : encodeURIComponent(model)) + (method ?? tail);
  return url
    .replace(pattern, named)
    .replace(/(?<=[?&])(?:\$|%24)?alt=sse(&|$)/i, "")
    .replace(/[?&]$/, "");
}
