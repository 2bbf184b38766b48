import type { Json, JsonObject, Path } from "../../core/json.js";
import { camel, listOf, objectOf, stringOf } from "../document.js";
import { definition } from "../request/definition.js";
import {
  attachedBy,
  BESIDE_HISTORY,
  fixed,
  hiddenHistory,
  type Located,
  plain,
  RETRIEVED,
  type Role,
  speaker,
  unknownText,
} from "../request/located.js";
import type { Edit } from "../splice.js";
import { eachIn, fieldOf, keyOf } from "./fields.js";
import { PartReader } from "./parts.js";

/** Fields that are read here, or that hold the operator's own settings. */
const REQUEST_FIELDS = new Set(
  `model contents systemInstruction tools toolConfig cachedContent generationConfig safetySettings labels modelArmorConfig
  displayName encryptionSpec`.split(/\s+/),
);
/** The provider runs these, and what they read is not in the history that comes back. */
const RETRIEVAL_TOOL = /search|^(retrieval|urlContext|googleMaps|mcpServers)$/i;

const isDeclarations = (key: string): boolean => camel(key) === "functionDeclarations";

function roleOf({ role }: JsonObject): Role {
  const name = stringOf(role)?.toLowerCase() ?? "user";
  return speaker(name === "model" ? "assistant" : name);
}

function contentSteps(reader: PartReader, role: Role, content: JsonObject, path: Path): Located[] {
  const steps = reader.parts(role, content.parts, [...path, "parts"]);
  return role.kind === "output"
    ? steps
    : [...steps, ...unknownText(attachedBy(role), content, path, (key) => key === "parts")];
}

function definitions(tool: JsonObject, path: Path): Located[] {
  const declared = Object.keys(tool)
    .filter(isDeclarations)
    .flatMap((key) => eachIn(tool[key], [...path, key]));
  return [
    ...declared.map(([at, fields]) => definition(stringOf(fields.name) ?? "unknown", fields, at)),
    ...unknownText(BESIDE_HISTORY, tool, path, (key) => isDeclarations(key) || RETRIEVAL_TOOL.test(camel(key))),
  ];
}

export function geminiSteps(body: JsonObject): Located[] {
  const reader = new PartReader();
  const read = (value: Json | undefined, key: string, role: (content: JsonObject) => Role): Located[] =>
    typeof value === "string"
      ? plain(role({}), value, [key])
      : eachIn(value, [key]).flatMap(([path, content]) => contentSteps(reader, role(content), content, path));
  const tools = eachIn(body.tools, ["tools"]);
  const systemKey = keyOf(body, "systemInstruction");
  const system = read(body[systemKey], systemKey, () => ({ kind: "system" }));
  const turns = read(body.contents, "contents", roleOf);
  const mayRetrieve = tools.some(([, tool]) => Object.keys(tool).some((key) => RETRIEVAL_TOOL.test(camel(key))));
  const isKnown = (key: string): boolean => REQUEST_FIELDS.has(camel(key)) && key === keyOf(body, camel(key));
  return [
    ...tools.flatMap(([path, tool]) => definitions(tool, path)),
    ...system,
    ...unknownText(BESIDE_HISTORY, body, [], isKnown),
    ...(fieldOf(body, "cachedContent")
      ? [fixed({ ...hiddenHistory("content cached by the provider"), perRequest: true })]
      : []),
    ...(mayRetrieve ? [RETRIEVED] : []),
    ...turns,
  ];
}

/** The provider refuses a tool without declarations, and a choice of a function that is not declared. */
export function tidyGemini(body: JsonObject, dropped: readonly Located[]): Edit[] {
  const gone = new Set(dropped.map(({ path }) => path.join()));
  const edits: Edit[] = [];
  let declared = 0;
  for (const [path, tool] of eachIn(body.tools, ["tools"])) {
    for (const key of Object.keys(tool).filter(isDeclarations)) {
      const left = eachIn(tool[key], [...path, key]).filter(([at]) => !gone.has(at.join())).length;
      declared += left;
      if (left === 0) edits.push({ path: Object.keys(tool).length === 1 ? path : [...path, key], value: undefined });
    }
  }
  const configKey = keyOf(body, "toolConfig");
  const config = objectOf(body[configKey]);
  const callingKey = keyOf(config, "functionCallingConfig");
  const calling = objectOf(config[callingKey]);
  const namesKey = keyOf(calling, "allowedFunctionNames");
  const names = listOf(calling[namesKey]);
  const kept = names.filter((name) => !dropped.some(({ step }) => step.tool === name));
  if (config[callingKey] && (declared === 0 || (kept.length === 0 && names.length > 0)))
    edits.push({ path: [configKey, callingKey], value: undefined });
  else if (kept.length < names.length) edits.push({ path: [configKey, callingKey, namesKey], value: kept });
  return edits;
}
