import { type Query, withQuery } from "../links.js";
import { stored } from "../stored.js";

export const pass = stored("taintline.pass");

export const apiPath = (route: string, query?: Query): string => withQuery(`/api/v1/${route}`, query);

export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

interface Sending {
  readonly method?: "POST" | "DELETE";
  readonly body?: object;
  readonly signal?: AbortSignal;
  readonly bearer?: string | null;
}

/** Rejects unless the gateway answers with success. A refused pass signs the operator out. */
export async function send(
  path: string,
  { method, body, signal, bearer = pass.get() }: Sending = {},
): Promise<Response> {
  const response = await fetch(path, {
    method,
    signal,
    headers: {
      ...(bearer && { authorization: `Bearer ${bearer}` }),
      ...(body && { "content-type": "application/json" }),
    },
    body: body && JSON.stringify(body),
  }).catch(() => {
    throw new Error("The gateway does not answer.");
  });
  if (response.ok) return response;
  if (response.status === 401 && pass.get() === bearer) pass.set(null);
  const answer = (await response.json().catch(() => ({}))) as { error?: { message?: string } };
  throw new Refusal(response.status, answer.error?.message ?? `The gateway answered with status ${response.status}.`);
}

export async function get<T>(path: string): Promise<T> {
  return (await send(path)).json();
}

export async function post<T>(path: string, body: object): Promise<T> {
  const response = await send(path, { method: "POST", body });
  return response.status === 204 ? (undefined as T) : response.json();
}

export async function remove(path: string): Promise<void> {
  await send(path, { method: "DELETE" });
}

export async function signIn({ code, token }: { code?: string; token?: string }): Promise<void> {
  const response = await send("/dashboard/sign-in", { method: "POST", body: { code }, bearer: token ?? null });
  pass.set(((await response.json()) as { pass: string }).pass);
}

/** A plain link could not carry the pass. The file is saved and never opened here. */
export async function download(path: string, fileName: string, method?: "POST"): Promise<void> {
  const bytes = await (await send(path, { method })).blob();
  const href = URL.createObjectURL(bytes.slice(0, bytes.size, "application/octet-stream"));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
