import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { askGateway } from "../../src/cli/operator/client.js";
import { configSchema } from "../../src/core/config.js";
import { httpProvider } from "../../src/detect/judge/http.js";
import { classifierFolder } from "../../src/detect/model/classifier-files.js";
import { importBlocklist } from "../../src/detect/urls/blocklist.js";
import { WebhookQueue } from "../../src/forensics/alerts/webhook.js";
import { Endpoint } from "../../src/integrations/mcp/endpoint.js";
import { connect as connectGateway } from "../../src/integrations/remote.js";
import { fetch, rootCause } from "../../src/net/fetch.js";
import { proxyFor } from "../../src/net/proxy.js";
import { AwsSigner } from "../../src/server/providers/aws.js";
import { startRig } from "../server/rig.js";

const NOTICE = { id: "a", tenant: "default", title: "Held", reason: "Why", session: "s", count: 1, decision: "tl_1" };
const signal = new AbortController().signal;

afterEach(() => void vi.unstubAllEnvs());

function setProxies(variables: Record<string, string>) {
  for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
}

async function portOf(server: Server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return (server.address() as AddressInfo).port;
}

/** A site with a name that is not loopback's, and a proxy with a password whose tunnels all lead to it. */
async function startNetwork() {
  const [asked, tunnels]: string[][] = [[], []];
  const port = await portOf(
    createServer(({ url = "" }, response) => {
      asked.push(url);
      if (url === "/away") return void response.writeHead(302, { location: `http://cdn.localhost:${port}/` }).end();
      response.end(url.endsWith(".txt") ? "http://bad.example/a\n" : "{}");
    }),
  );
  const proxy = createServer().on("connect", ({ url = "", headers }, socket) => {
    socket.on("error", () => {});
    if (headers["proxy-authorization"] !== `Basic ${btoa("me:p@ss")}`)
      return void socket.end("HTTP/1.1 407 No\r\n\r\n");
    tunnels.push(url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(port, "127.0.0.1").on("error", () => {})).pipe(socket);
  });
  const address = `127.0.0.1:${await portOf(proxy)}`;
  setProxies({ HTTP_PROXY: `http://me:p%40ss@${address}`, HTTPS_PROXY: `me:p%40ss@${address}` });
  const folder = mkdtempSync(join(tmpdir(), "taintline-proxy-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return { host: `site.localhost:${port}`, port, address, asked, tunnels, folder };
}

const SENDERS: Record<string, (url: string, folder: string) => Promise<unknown>> = {
  "a webhook": (url) => new WebhookQueue().send({ url, format: "json" }, NOTICE),
  "the blocklist": (url, folder) => importBlocklist(`${url}/list.txt`, join(folder, "list")),
  "a model's download": (url, folder) => {
    vi.stubEnv("HF_ENDPOINT", url).stubEnv("XDG_CACHE_HOME", folder).stubEnv("HF_TOKEN", "");
    return classifierFolder("owner/model");
  },
  "the judge": async (url) => {
    const ask = httpProvider(configSchema.parse({ judge: { url } }).judge);
    await expect(ask({ question: "q", system: "", user: "", schema: {}, signal })).rejects.toThrow(
      "no finished answer",
    );
  },
  "a remote MCP server": async (url) =>
    (await new Endpoint(new URL(url), {}).send("POST", {}, "{}", signal)).body.resume(),
  "a remote gateway": (url) => connectGateway({ url }).request("GET", "/healthz"),
  "an operator's command": (url, dataDir) => {
    vi.stubEnv("TAINTLINE_OPERATOR_TOKEN", "operator-token-for-tests");
    return askGateway({ url, dataDir }, "GET", "holds");
  },
  "an A2A agent": async (url) =>
    (await startRig({ a2a: { agents: { far: { url } } } })).send("GET", "/a2a/far/.well-known/agent-card.json"),
};

describe("the environment's proxy", () => {
  it.each(Object.entries(SENDERS))("carries the requests of %s", async (_, send) => {
    const { host, asked, tunnels, folder } = await startNetwork();
    await send(`http://${host}`, folder);
    expect(asked.length).toBeGreaterThan(0);
    expect([...new Set(tunnels)]).toEqual([host]);
  });

  it("carries the request for an AWS role", async () => {
    const { host, tunnels, folder } = await startNetwork();
    const [file, profile] = [join(folder, "config"), "role"];
    const role = "role_arn=arn:aws:iam::000000000000:role/r\nsource_profile=base";
    writeFileSync(file, `[profile role]\n${role}\n[profile base]\naws_access_key_id=a\naws_secret_access_key=b\n`);
    vi.stubEnv("AWS_CONFIG_FILE", file).stubEnv("AWS_SHARED_CREDENTIALS_FILE", join(folder, "none"));
    vi.stubEnv("AWS_ENDPOINT_URL", `https://${host}`).stubEnv("AWS_EC2_METADATA_DISABLED", "true");
    vi.stubEnv("AWS_MAX_ATTEMPTS", "1");
    const request = { url: new URL(`https://${host}`), path: "/", headers: {} };
    // The site speaks no TLS, so only the tunnel succeeds.
    await expect(new AwsSigner().sign(request, { region: "us-east-1", service: "bedrock" }, profile)).rejects.toThrow();
    expect([...new Set(tunnels)]).toEqual([host]);
  });

  it("is chosen again after a redirect, and never for loopback", async () => {
    const { port, tunnels } = await startNetwork();
    expect(await (await fetch(`http://127.0.0.1:${port}/away`)).text()).toBe("{}");
    expect(tunnels).toEqual([`cdn.localhost:${port}`]);
  });

  it("is named as the cause when it refuses, and the request goes no other way", async () => {
    const { host, address, asked } = await startNetwork();
    setProxies({ http_proxy: address });
    expect(String(await fetch(`http://${host}`).catch(rootCause))).toMatch(/Proxy.*407/);
    expect(asked).toEqual([]);
  });

  it.each([
    [{ HTTPS_PROXY: "proxy.example:3128" }, "http://proxy.example:3128/"],
    [{ https_proxy: "https://a.example", HTTPS_PROXY: "http://b.example" }, "https://a.example/"],
    [{ ALL_PROXY: " http://a.example " }, "http://a.example/"],
    [{ HTTP_PROXY: "http://a.example" }, undefined],
    [{ HTTPS_PROXY: "http://a.example", NO_PROXY: "other.example, .corp.example" }, undefined],
  ])("is read from %o", (variables, proxy) => {
    setProxies(variables);
    expect(proxyFor(new URL("https://api.corp.example"))?.href).toBe(proxy);
  });

  it.each(["socks5://me:secret@a.example", "http://me:secret@"])("is refused as %s, by name alone", (value) => {
    setProxies({ ALL_PROXY: value });
    expect(() => proxyFor(new URL("https://a.example"))).toThrow(/^ALL_PROXY must be an http or https URL(?!.*secret)/);
  });
});
