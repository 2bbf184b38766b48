import { isLoopback } from "../../../text/addresses.js";
import { addressOf } from "../../network.js";
import type { Invocation, Shell } from "../program.js";
import { textsOf, type Value } from "../value.js";

// The tests fill their own database again, so emptying it loses nothing.

const TEST_DATABASE = /^(?:\w+:\/\/[^/]*\/)?(?:\w+_test|test_\w+|testdb)$/;
const TEST_ENVIRONMENT = /^(?:--env|[A-Z]+_ENV)=test(?:ing)?$/;
const ELSEWHERE = ["PGHOST", "MYSQL_HOST", "DATABASE_URL"];

const isRedirected = ({ variables }: Shell): boolean => ELSEWHERE.some((name) => variables.has(name));

export function isTestDatabase(database: Value | undefined, hosts: readonly Value[], shell: Shell): boolean {
  const isHere = ({ text }: Value): boolean => isLoopback(addressOf(text)?.hostname ?? "");
  return TEST_DATABASE.test(database?.text ?? "") && hosts.every(isHere) && !isRedirected(shell);
}

/** Whether a framework's command is told to use the settings for tests. */
export function isTestEnvironment({ name, args, shell }: Invocation): boolean {
  const texts = textsOf(args.slice(0, 32));
  const variable = name === "mix" ? "MIX_ENV" : "RAILS_ENV";
  const settings = [...texts, `${variable}=${shell.variables.get(variable)?.text}`];
  return (
    /^(?:rails|rake|mix|php|artisan|console|knex|sequelize\S*)$/.test(name) &&
    (settings.some((text) => TEST_ENVIRONMENT.test(text)) || texts.every((text) => text.startsWith("db:test:"))) &&
    !texts.some((text) => /prod|:all\b|:\/\//i.test(text)) &&
    !isRedirected(shell)
  );
}
