/** With these a program could release its own holds, open the record or spend the gateway's provider keys. */
const OWN_SECRETS = /^TAINTLINE_.*(?:TOKEN|KEYS?|OPERATORS|(?:DATABASE|REDIS)_URL)$/i;

/** The environment for a program that Taintline starts and guards. */
export function withoutOwnSecrets(environment: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(environment).filter(([name]) => !OWN_SECRETS.test(name)));
}
