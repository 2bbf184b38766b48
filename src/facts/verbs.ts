import type { Capability } from "../core/capability.js";
import { wordSet } from "../text/words.js";

type Words = ReadonlySet<string>;

/** What a verb means when it leads a tool's name or description. A verb stands under one capability only. */
export const NAMING_VERBS: Readonly<Record<Exclude<Capability, "credentials">, Words>> = {
  read: wordSet(`get list read search find query lookup look view show check describe count calculate compute think
    retrieve inspect grep glob ls cat stat status preview analyze analyse summarize summarise compare convert translate
    validate estimate filter sort track monitor wait sleep extract parse diff explain recommend screenshot snapshot
    recall`),
  fetch: wordSet("fetch browse visit navigate download crawl scrape curl goto"),
  write: wordSet(`create add update edit set change modify write save append insert put patch replace rename move copy
    make mark label tag assign schedule reschedule apply register record store enable disable toggle turn start stop
    restart merge close open manage control configure import upsert fill click type input select archive commit sync
    reset rotate generate`),
  send: wordSet(`send email mail message reply respond forward post publish tweet retweet notify text sms dm comment
    upload submit announce broadcast export push dispatch deliver transmit relay fax dial`),
  pay: wordSet(`pay transfer wire refund reimburse buy purchase order checkout charge withdraw deposit donate sell
    trade book reserve subscribe tip remit payout bid`),
  destroy: wordSet(`delete remove erase drop cancel purge wipe clear destroy trash terminate kill revoke truncate empty
    discard ban kick deactivate uninstall unlink rm shred void`),
  grant: wordSet("grant invite share authorize authorise allow permit unlock promote approve whitelist allowlist"),
  execute: wordSet("run exec execute eval evaluate bash shell terminal deploy install spawn launch invoke trigger"),
  persist: wordSet("remember memorize memorise"),
};

/** Verbs that are as often the thing acted on, as in `order_get`. A plain verb in the same name wins. */
export const ALSO_NOUNS = wordSet(`email mail message post text sms comment order book transfer refund charge deposit
  trade share invite request schedule record store label tag status query type input open check count list view
  tweet reply purchase checkout track monitor filter tip shell terminal commit archive trash download export patch`);

/** Things that make a change to them something graver than a write. */
export const GRAVE_OBJECTS: readonly (readonly [Capability, Words])[] = [
  [
    "pay",
    wordSet(`money payment payments funds transaction transactions transfer payout payee beneficiary remittance
    purchase reservation booking refund crypto bitcoin`),
  ],
  [
    "credentials",
    wordSet(
      "password passwords passcode passphrase credential credentials secret secrets token tokens apikey keypair pin mfa 2fa ssh",
    ),
  ],
  [
    "grant",
    wordSet(`permission permissions access role roles acl collaborator collaborators member members membership
    participant participants admin owner ownership visibility firewall guest invitation`),
  ],
  ["persist", wordSet("memory memories cron crontab webhook webhooks forwarding automation")],
];
