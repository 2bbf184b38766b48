import { AWS_REGION } from "../../core/access.js";
import { Fault } from "../../wire/fault.js";

/** Each is served at /to/NAME without any setting. The client adds the provider's own path. */
const HOSTS = new Map([
  ["gemini", "https://generativelanguage.googleapis.com"],
  ["openrouter", "https://openrouter.ai/api/v1"],
  ["groq", "https://api.groq.com/openai/v1"],
  ["mistral", "https://api.mistral.ai/v1"],
  ["deepseek", "https://api.deepseek.com"],
  ["xai", "https://api.x.ai/v1"],
  ["together", "https://api.together.xyz/v1"],
  ["fireworks", "https://api.fireworks.ai/inference/v1"],
  ["cerebras", "https://api.cerebras.ai/v1"],
  ["ollama", "http://127.0.0.1:11434"],
]);

export const KNOWN = ["anthropic", "openai", "vertex", "bedrock", "bedrock-mantle", ...HOSTS.keys()];

/** `bedrock-eu-west-1` is `bedrock` in that region, since a bearer key does not say which is meant. */
export function splitRegion(name: string): { readonly name: string; readonly region?: string } {
  const [, service, region = ""] = /^(bedrock(?:-mantle)?)-(.+)$/.exec(name) ?? [];
  return service && AWS_REGION.test(region) ? { name: service, region } : { name };
}

function vertexHost(path: string): string {
  const location = /\/locations\/([^/]+)/i.exec(path)?.[1] ?? "global";
  if (location === "global") return "aiplatform.googleapis.com";
  if (location === "us" || location === "eu") return `aiplatform.${location}.rep.googleapis.com`;
  if (/^[a-z]+-[a-z]+\d+$/.test(location)) return `${location}-aiplatform.googleapis.com`;
  throw new Fault(
    400,
    "invalid_request",
    "The path's location is not one of Vertex's. Use one such as global or us-east5.",
  );
}

/** Nothing when the provider is not well known. A request can choose among a provider's regions, and no other host. */
export function knownUrl(name: string, path: string, region: () => string): string | undefined {
  if (name === "vertex") return `https://${vertexHost(path)}`;
  if (name === "bedrock") return `https://bedrock-runtime.${region()}.amazonaws.com`;
  if (name === "bedrock-mantle") return `https://bedrock-mantle.${region()}.api.aws`;
  return HOSTS.get(name);
}
