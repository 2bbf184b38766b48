import { Fault } from "../../wire/fault.js";
import type { Doorkeeper } from "../access/doorkeeper.js";
import type { Visit } from "../visit.js";
import { DASHBOARD_PATH, sendPage } from "./pages.js";
import { CODE_MINUTES, SignIn } from "./sign-in.js";

const NO_STORE = { "cache-control": "no-store" };

/** A browser sends no fragment to the server, nor in a Referer. */
export const signInLink = (url: string, code: string): string => `${url}${DASHBOARD_PATH}/#code=${code}`;

/** The dashboard's pages and its sign-in. Its data comes from the API's routes. */
export class Dashboard {
  readonly signIn: SignIn;

  constructor(
    private readonly doorkeeper: Doorkeeper,
    ownerToken: string,
  ) {
    this.signIn = new SignIn(ownerToken);
  }

  /** False when the request is for someone else. A pass on a request to the API is then replaced by its token. */
  async answer(visit: Visit): Promise<boolean> {
    const { path, request, response } = visit;
    const isRead = request.method === "GET" || request.method === "HEAD";
    if (isRead && path === "/" && request.headers.accept?.includes("text/html")) {
      response.writeHead(302, { location: `${DASHBOARD_PATH}/` }).end();
    } else if (isRead && `${path}/`.startsWith(`${DASHBOARD_PATH}/`)) {
      // The files hold no secret, and a link to them in a chat message must open.
      await sendPage(visit);
    } else if (request.method === "POST" && path === `${DASHBOARD_PATH}/codes`) {
      this.doorkeeper.refuseWebPages(request.headers);
      visit.send(200, "application/json", JSON.stringify({ code: this.signIn.newCode(this.tokenOf(visit)) }), NO_STORE);
    } else if (request.method === "POST" && path === `${DASHBOARD_PATH}/sign-in`) {
      this.doorkeeper.refuseWebPages(request.headers);
      const pass = this.signIn.passFor(request.headers.authorization ? this.tokenOf(visit) : await this.redeem(visit));
      visit.send(200, "application/json", JSON.stringify({ pass }), NO_STORE);
    } else {
      const token = path.startsWith("/api/") && this.signIn.tokenIn(request.headers.authorization);
      if (token) request.headers.authorization = `Bearer ${token}`;
      return false;
    }
    return true;
  }

  /** A pass will not do here, or it could be renewed for ever. */
  private tokenOf({ request }: Visit): string {
    const operator = this.doorkeeper.keyring.operator(request.headers);
    if (!operator) throw new Fault(401, "unauthorized", "That is not an operator's token.");
    return operator.token;
  }

  private async redeem(visit: Visit): Promise<string> {
    const { code } = (await visit.readBody()).given.value;
    const token = typeof code === "string" && this.signIn.redeem(code);
    if (token) return token;
    throw new Fault(401, "unauthorized", `This link was already used, or is over ${CODE_MINUTES} minutes old.`);
  }
}
