import { print, tell } from "../terminal.js";
import { askGateway, type OperatorOptions } from "./client.js";

export interface ListOptions extends OperatorOptions {
  readonly session?: string;
  readonly limit?: number;
}

interface Listing<T> {
  /** The route, and the field of its answer. */
  readonly name: string;
  readonly state?: string;
  readonly whenEmpty: string;
  lines(items: readonly T[]): string[];
}

export async function printList<T>(options: ListOptions, { name, state, whenEmpty, lines }: Listing<T>): Promise<void> {
  const filters = Object.entries({ state, session: options.session, limit: options.limit?.toString() });
  const query = new URLSearchParams(filters.filter((pair): pair is [string, string] => pair[1] !== undefined));
  const items = (await askGateway<Record<string, T[]>>(options, "GET", `${name}?${query}`))[name] ?? [];
  if (options.json) return print(items.map((item) => JSON.stringify(item)));
  if (items.length > 0) await print(lines(items));
  else tell(whenEmpty);
  await tellTenant(options);
}

/** Otherwise an empty list could be taken for all of them, and so could an empty list under a mistyped name. */
export async function tellTenant(options: OperatorOptions): Promise<void> {
  const { tenant, tenants } = await askGateway<{ tenant: string; tenants: string[] }>(options, "GET", "operator");
  const others = tenants.filter((each) => each !== tenant);
  if (others.length > 0 && !tenants.includes(options.tenant ?? ""))
    tell(`That is for the tenant ${tenant}. --tenant takes ${others.join(", ")}.`);
}

/** For a command that is printed to be run next. */
export function tenantFlag({ tenant }: OperatorOptions): string {
  return tenant === undefined ? "" : ` --tenant ${tenant}`;
}
