import { isObject, type JsonObject, type Path } from "../../core/json.js";
import { objectOf, objectsIn, stringOf } from "../document.js";
import { definition } from "../request/definition.js";
import { type Located, plain, STORED_PROMPT, speaker, unknownSettings, withUnknown } from "../request/located.js";
import type { Edit } from "../splice.js";
import { BlockReader } from "./blocks.js";

/** Fields that are read here, or that hold the operator's own settings. */
const REQUEST_FIELDS = new Set(
  `messages system toolConfig promptVariables additionalModelRequestFields additionalModelResponseFieldPaths inferenceConfig
  guardrailConfig outputConfig requestMetadata projectIdentifier`.split(/\s+/),
);
const MODEL_FIELDS = new Set(["anthropic_beta", "stop_sequences", "output_config"]);
const [CONFIG_FIELDS, TOOL_FIELDS] = [new Set(["tools", "toolChoice"]), new Set(["toolSpec"])];
/** The provider refuses a history that has calls unless the request has a tool. */
const NO_TOOL = { toolSpec: { name: "no_tools_available", inputSchema: { json: { type: "object", properties: {} } } } };

function toolDefinition(spec: JsonObject, path: Path): Located {
  const { inputSchema, ...fields } = spec;
  const schema = objectOf(inputSchema).json;
  const located = definition(
    stringOf(spec.name) ?? "unknown",
    schema ? { ...fields, input_schema: schema } : spec,
    path,
    [...path, "toolSpec"],
  );
  const inPlace = (edit: Edit): Edit =>
    schema && edit.path.at(-1) === "input_schema"
      ? { ...edit, path: [...path, "toolSpec", "inputSchema", "json"] }
      : edit;
  return { ...located, rewrite: (content) => located.rewrite?.(content).map(inPlace) ?? [] };
}

function definitions(config: JsonObject): Located[] {
  const tools = objectsIn(config.tools).flatMap(([index, tool]) => {
    const path = ["toolConfig", "tools", index];
    return [
      ...(isObject(tool.toolSpec) ? [toolDefinition(tool.toolSpec, path)] : []),
      ...unknownSettings(tool, TOOL_FIELDS, path),
    ];
  });
  return [...tools, ...unknownSettings(config, CONFIG_FIELDS, ["toolConfig"])];
}

function storedPrompt({ promptVariables }: JsonObject): Located[] {
  if (!isObject(promptVariables)) return [];
  const values = Object.entries(promptVariables).flatMap(([name, value]) =>
    plain({ kind: "prompt" }, objectOf(value).text, ["promptVariables", name, "text"]),
  );
  return [STORED_PROMPT, ...values];
}

export function converseSteps(body: JsonObject): Located[] {
  const reader = new BlockReader();
  return [
    ...definitions(objectOf(body.toolConfig)),
    ...reader.blocks({ kind: "system" }, body.system, ["system"]),
    ...unknownSettings(body, REQUEST_FIELDS),
    ...unknownSettings(objectOf(body.additionalModelRequestFields), MODEL_FIELDS, ["additionalModelRequestFields"]),
    ...storedPrompt(body),
    ...objectsIn(body.messages).flatMap(([index, message]) => {
      const [role, path] = [speaker(message.role), ["messages", index]];
      return withUnknown(role, message, path, reader.blocks(role, message.content, [...path, "content"]));
    }),
  ];
}

/** The provider refuses an empty list of tools, and a choice of one that is not in it. */
export function tidyConverse(body: JsonObject, dropped: readonly Located[]): Edit[] {
  const { tools, toolChoice } = objectOf(body.toolConfig);
  if (dropped.length < objectsIn(tools).filter(([, tool]) => !tool.cachePoint).length) {
    const isChosen = dropped.some(({ step }) => step.tool === objectOf(objectOf(toolChoice).tool).name);
    return isChosen ? [{ path: ["toolConfig", "toolChoice"], value: undefined }] : [];
  }
  const hasCalls = objectsIn(body.messages).some(([, { content }]) =>
    objectsIn(content).some(([, block]) => block.toolUse),
  );
  return [{ path: ["toolConfig"], value: hasCalls ? { tools: [NO_TOOL] } : undefined }];
}
