import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/core/errors.js";
import { parseConfig } from "../../src/policy/settings/index.js";
import { combineLayers } from "../../src/policy/settings/layers.js";
import { settingsByVariable, variableLayers } from "../../src/policy/settings/variables.js";
import { yamlLayer } from "../../src/policy/settings/yaml.js";

const fromYaml = (text: string) => combineLayers([yamlLayer(text, "t.yaml")]);
const fromVariables = (variables: Record<string, string>) => combineLayers(variableLayers(variables));

describe("parseConfig", () => {
  test("needs no settings", () => {
    expect(parseConfig(undefined)).toMatchObject({ profile: "balanced", server: { host: "127.0.0.1", port: 8787 } });
  });

  test.each([
    [{ profil: "strict" }, 'Unknown setting "profil" (did you mean "profile"?)'],
    [{ data_dir: "x" }, 'did you mean "dataDir"?'],
    [{ server: { prot: 1 } }, 'Unknown setting "server.prot" (did you mean "port"?)'],
    [{ tools: { mail: { alow: [] } } }, 'Unknown setting "tools.mail.alow" (did you mean "allow"?)'],
    [{ actions: { call: { quarantin: "block" } } }, "actions.call.quarantin"],
    [{ thresholds: { banana: 1 } }, "known here: pass, flag, quarantine"],
    [{ profile: "paranoid" }, 'Invalid setting "profile": expected one of "observe"|"balanced"|"strict"'],
    [{ rules: [{ name: "a", action: "hold" }] }, '"rules[0].when": expected string, but it is missing'],
    [{ thresholds: { pass: 0.1 } }, "pass >= flag >= quarantine"],
    ["strict", "Invalid settings: expected object"],
  ])("names the fault in %j", (input, message) => {
    expect(() => parseConfig(input)).toThrow(message);
  });

  test("does not repeat a secret that it refuses", () => {
    expect(() => parseConfig({ server: { operatorToken: "hunter2" } })).toThrow(/^(?!.*hunter2).*operatorToken/);
  });
});

describe("a settings file", () => {
  test.each(["", "# nothing yet\n", "---\n", "server:\n  # port: 1\nrules:\n"])("%j sets nothing", (text) => {
    expect(fromYaml(text)).toEqual(parseConfig({}));
  });

  test("mail addresses in one row are listed one by one, and other destinations stay whole", () => {
    const others = ["12 High St, Leeds", "https://crm.example/@a,@b"];
    const rows = JSON.stringify(["ann@shop.example, bo@shop.example; @ourco.example", "cy@shop.example,", ...others]);
    const listed = ["ann@shop.example", "bo@shop.example", "@ourco.example", "cy@shop.example", ...others];
    expect(fromYaml(`calls: { knownRecipients: ${rows} }\ntools: { send: { allow: ${rows} } }`)).toMatchObject({
      calls: { knownRecipients: listed },
      tools: { send: { allow: listed } },
    });
  });

  test.each(["\n", "\r\n", "\r"])("gives the line of a mistyped key, with line ends %j", (end) => {
    const text = ["profile: strict", "", "server:", "  host: localhost", "  prot: 9"].join(end);
    expect(() => fromYaml(text)).toThrow('t.yaml:5: Unknown setting "server.prot"');
  });

  test.each([
    ["profile: strict\nprofile: observe\n", "t.yaml:2: Map keys must be unique"],
    ["server:\n\tport: 1\n", "t.yaml:2: Tabs"],
    ["profile: strict\n---\nusers: untrusted\n", "t.yaml:2: Expected one YAML document"],
    ["profile:\u00a0strict\nusers: trusted\n", "t.yaml:1 has a no-break space"],
    ["- profile\n", "t.yaml:1: Expected settings"],
    [
      "calls:\n  knownRecipients:\n    - a@example.com\n    - 7\n",
      't.yaml:4: Invalid setting "calls.knownRecipients[1]"',
    ],
    ["rules:\n  - name: a\n    action: hold\n", 't.yaml:2: Invalid setting "rules[0].when"'],
    ["rules:\n  - name: a\n    action: hold\n    when: call.tool ==\n", 't.yaml:4: Invalid setting "rules[0].when"'],
    ["calls:\n  knownRecipients:\n    - @ourco.example\n", /^t.yaml:3: .*starts with @ or \* in quotes/],
    ["calls:\n  knownRecipients:\n    - *.ourco.example\n", /^t.yaml:3: .*starts with @ or \* in quotes/],
    ["tools:\n  *_search: { trust: records }\n", /^t.yaml:2: .*starts with @ or \* in quotes/],
    ["calls:\n  knownRecipients:\n    - #general\n", /^t.yaml:3: .*it is empty. A value that starts with #/],
    ["tools: &a\n  x: *a\n", "t.yaml: "],
  ])("refuses %j", (text, message) => {
    expect(() => fromYaml(text)).toThrow(message);
  });

  test("takes keywords in any case, and leaves other text as written", () => {
    const config = fromYaml("profile: Strict\ntools:\n  Pay:\n    capabilities: [PAY]\n    allow: [Ana]\n");
    expect(config).toMatchObject({ profile: "strict", tools: { Pay: { capabilities: ["pay"], allow: ["Ana"] } } });
  });

  test("follows anchors and merge keys", () => {
    const { tools } = fromYaml(
      "tools:\n  a: &mail\n    capabilities: [send]\n  b:\n    <<: *mail\n    trust: records\n",
    );
    expect(tools.b).toEqual({ capabilities: ["send"], trust: "records" });
  });

  test("is either read or refused with an InputError", () => {
    const piece = fc.constantFrom(
      "profile",
      "server",
      "rules",
      "when",
      "__proto__",
      ": ",
      "\n",
      "  ",
      "- ",
      "[",
      "}",
      "&a ",
      "*a",
      "1",
      "? ",
    );
    const law = fc.property(fc.array(piece, { maxLength: 14 }), (pieces) => {
      try {
        fromYaml(pieces.join(""));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    });
    fc.assert(law, { seed: 1, numRuns: 500 });
  });
});

describe("variables", () => {
  test("are converted to the setting's type", () => {
    const config = fromVariables({
      TAINTLINE_PORT: " 9000 ",
      TAINTLINE_PROFILE: "Strict",
      TAINTLINE_DETECTORS_ENABLED: "OFF",
      TAINTLINE_THRESHOLDS_PASS: ".8",
      TAINTLINE_CALLS_KNOWN_RECIPIENTS: "a@example.com, b@example.com,",
      TAINTLINE_JUDGE_API_KEY: "1234",
      TAINTLINE_HOST: "",
    });
    expect(config).toMatchObject({
      profile: "strict",
      server: { port: 9000, host: "127.0.0.1" },
      detectors: { enabled: false },
      thresholds: { pass: 0.8 },
      calls: { knownRecipients: ["a@example.com", "b@example.com"] },
      judge: { apiKey: "1234" },
    });
  });

  test("override a file key by key, and take the blame for their own values", () => {
    const file = yamlLayer("server:\n  port: 1\n  host: localhost\n", "t.yaml");
    const combined = (port: string) => combineLayers([file, ...variableLayers({ TAINTLINE_PORT: port }, ".env")]);
    expect(combined("2").server).toMatchObject({ port: 2, host: "localhost" });
    expect(() => combined("2,000")).toThrow('TAINTLINE_PORT in .env: Invalid setting "server.port"');
  });

  test.each(["TAINTLINE_PROT", "TAINTLINE_SERVER_PORT", "taintline_port"])("%s is reported as a slip", (name) => {
    expect(() => fromVariables({ [name]: "1" })).toThrow(`Unknown variable ${name} (did you mean TAINTLINE_PORT?)`);
  });

  test("of other programs are left alone", () => {
    expect(fromVariables({ TAINTLINE_TEST_POSTGRES: "x", TAINTLINE_URL: "x", PORT: "1" })).toEqual(parseConfig({}));
  });

  test("exist for single values and lists of them only", () => {
    const names = [...settingsByVariable().keys()];
    expect(names).toEqual(
      expect.arrayContaining(["TAINTLINE_DATA_DIR", "TAINTLINE_OPERATOR_TOKEN", "TAINTLINE_OPENAI_URL"]),
    );
    expect(names.filter((name) => /RULES|TOOLS|DELIMITERS|ACTIONS/.test(name))).toEqual([]);
  });
});
