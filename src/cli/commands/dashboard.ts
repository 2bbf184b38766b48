import { signInLink } from "../../server/dashboard/handler.js";
import { askGateway, locate, type OperatorOptions } from "../operator/client.js";
import { print, printJson } from "../terminal.js";

export async function printSignInLink(options: OperatorOptions): Promise<void> {
  const { code } = await askGateway<{ code: string }>(options, "POST", "/dashboard/codes");
  const link = new URL(signInLink((await locate(options)).address, code));
  if (options.tenant !== undefined) link.searchParams.set("tenant", options.tenant);
  await (options.json ? printJson({ link }) : print(link.href));
}
