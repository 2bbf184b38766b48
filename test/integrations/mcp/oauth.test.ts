import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describe, expect, it, onTestFinished } from "vitest";
import { Endpoint, textOfAnswer } from "../../../src/integrations/mcp/endpoint.js";
import { Credentials } from "../../../src/integrations/mcp/oauth/credentials.js";
import { type Login, logIn } from "../../../src/integrations/mcp/oauth/login.js";
import { checkAddress } from "../../../src/integrations/mcp/oauth/requests.js";
import { SignInFile } from "../../../src/integrations/mcp/oauth/store.js";
import { RULES_ONLY, sandbox } from "../../cli/sandbox.js";
import { browse, listen, startProtected } from "./authorization.js";

const CALL = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "get_time", arguments: {} } };
const POSTING = { "content-type": "application/json", accept: "application/json, text/event-stream" };
const agree = async (page: URL | string) => void (await fetch(await browse(page)));

function userOf(server: URL) {
  const folder = mkdtempSync(join(tmpdir(), "taintline-oauth-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = new SignInFile(folder, server);
  return {
    folder,
    file,
    logIn: (login: Partial<Login> = {}) => logIn({ server, show: agree, ...login }, file),
    /** Each call is by a wrapper of its own. */
    async call(headers = {}) {
      const endpoint = new Endpoint(server, headers, new Credentials(server, new SignInFile(folder, server), "LOGIN"));
      onTestFinished(() => endpoint.close());
      const answer = await endpoint.send("POST", POSTING, JSON.stringify(CALL), new AbortController().signal);
      return `${answer.statusCode} ${await textOfAnswer(answer)}`;
    },
  };
}

async function signedIn() {
  const remote = await startProtected();
  const user = userOf(remote.url);
  await user.logIn();
  const expire = async () =>
    (await remote.provider.AccessToken.find((await user.file.read())?.accessToken ?? ""))?.destroy();
  return { ...remote, ...user, expire };
}

it("signs a running wrapper in and out from the command line, and keeps the tokens private", async () => {
  const { url, state } = await startProtected();
  const box = sandbox(RULES_ONLY);
  const wrapper = box.start(["mcp", "--url", url.href]);
  const lines = createInterface({ input: wrapper.child.stdout })[Symbol.asyncIterator]();
  let id = 0;
  const ask = async () => {
    wrapper.child.stdin.write(`${JSON.stringify({ ...CALL, id: ++id })}\n`);
    return (await lines.next()).value;
  };
  expect(await ask()).toContain(`taintline mcp-login ${url.href}`);

  const login = box.start(["mcp-login", url.href]);
  const [page] = await once(createInterface({ input: login.child.stdout }), "line");
  await agree(page);
  expect(await login.exited).toBe(0);
  expect(await ask()).toContain("noon");
  const folder = join(box.home, ".taintline", "oauth");
  const modes = [folder, ...readdirSync(folder).map((name) => join(folder, name))].map((path) => statSync(path).mode);
  expect(modes.map((mode) => mode & 0o777)).toEqual([0o700, 0o600]);

  expect((await box.run(["mcp-logout", url.href])).code).toBe(0);
  expect([await ask(), readdirSync(folder), state.tokens.length]).toEqual([
    expect.stringContaining("mcp-login"),
    [],
    1,
  ]);
});

describe("a sign-in", () => {
  it("is renewed once when several wrappers are refused together, and again before it expires", async () => {
    const { call, expire, state, file } = await signedIn();
    await expire();
    for (const answer of await Promise.all([call(), call(), call()])) expect(answer).toContain("noon");
    expect([state.refreshes, new Set(state.tokens).size]).toEqual([1, 1]);
    await file.update(async (old) => old && { ...old, renewAt: 0 });
    expect(await call()).toContain("noon");
    expect([state.refreshes, new Set(state.tokens).size]).toEqual([2, 2]);
  });

  it("outlasts an outage of the authorization server, whose words are not passed on", async () => {
    const { call, expire, state } = await signedIn();
    await expire();
    state.isDown = true;
    await expect(call()).rejects.toThrow(/^Could not renew(?!.*Ignore).*LOGIN/);
    state.isDown = false;
    expect(await call()).toContain("noon");
  });

  it("is asked for again when it was revoked or its file is damaged", async () => {
    const { call, expire, file, folder, provider, logIn } = await signedIn();
    await expire();
    await (await provider.RefreshToken.find((await file.read())?.refreshToken ?? ""))?.destroy();
    await expect(call()).rejects.toThrow(/401.*LOGIN/);
    writeFileSync(join(folder, "oauth", readdirSync(join(folder, "oauth"))[0] ?? ""), "{");
    await expect(call()).rejects.toThrow(/401.*LOGIN/);
    await logIn();
    expect(await call()).toContain("noon");
  });

  it("gains the scope that the server found lacking, and keeps the one it had", async () => {
    const { call, state, logIn } = await signedIn();
    state.scope = "mail:send";
    await expect(call()).rejects.toThrow(/further permission.*LOGIN/);
    state.scope = "mail:read";
    await logIn();
    for (state.scope of ["mail:read", "mail:send"]) expect(await call()).toContain("noon");
  });

  it("gives way to a header of the user's own", async () => {
    expect(await (await signedIn()).call({ authorization: "Bearer mine" })).toMatch(/^401/);
  });

  it("stays as it was when the next is refused, and takes no answer that is not its own", async () => {
    const { call, logIn } = await signedIn();
    const refuse = async (page: URL) => {
      const back = await browse(page, false);
      expect((await fetch(new URL("?code=stray&state=other", back))).status).toBe(400);
      await fetch(back);
    };
    await expect(logIn({ show: refuse })).rejects.toThrow(/refused \(access_denied\)/);
    expect(await call()).toContain("noon");
  });

  it("takes a client that was registered by hand, where the server registers none", async () => {
    const client = { client_id: "mine", client_secret: "its-secret" };
    const grant_types = ["authorization_code", "refresh_token"];
    const clients = [
      { ...client, grant_types, application_type: "native" as const, redirect_uris: ["http://127.0.0.1/callback"] },
    ];
    const { logIn, call } = userOf((await startProtected({ clients, registers: false })).url);
    await expect(logIn()).rejects.toThrow(/--client-id/);
    await logIn({ client });
    expect(await call()).toContain("noon");
  });

  it("says so when a server has none", async () => {
    const url = new URL(await listen((_, response) => response.writeHead(404).end("<html>")));
    await expect(userOf(url).logIn()).rejects.toThrow(/names no authorization server, and answered with 404/);
  });

  it.each(["http://as.example/token", "https://localhost/token", "file:///page", "javascript:0"])(
    "at a remote server may not use %s",
    (address) => expect(() => checkAddress(new URL(address), new URL("https://mcp.example"))).toThrow(/needs https/),
  );
});

it("lets install wrap a remote server once it has a sign-in", async () => {
  const box = sandbox();
  const url = "https://mcp.example/mcp?team=1";
  box.write("servers.json", JSON.stringify({ mcpServers: { hosted: { url } } }));
  const plan = async () => Object.values(await box.run(["install", "--file", "servers.json", "--dry-run"])).join();
  expect(await plan()).toContain("mcp-login");
  const signIn = { issuerUrl: url, client: { client_id: "a" }, accessToken: "dummy" };
  await new SignInFile(join(box.home, ".taintline"), new URL(url)).update(async () => signIn);
  expect(await plan()).toContain("--url");
});
