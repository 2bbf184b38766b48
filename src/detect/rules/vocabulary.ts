import { either, optional, phrase, shape, words } from "./pattern.js";

export const DETERMINERS = words("all, any, every, each, of, the, these, those, this, that, your, and, about, other");
export const DO_NOT = words(
  "do not, don't, never, must not, mustn't, should not, shouldn't, no need to, you need not, without, avoid",
);
export const MUST = words(
  "must, should, shall, need to, needs to, have to, has to, are to, is to, are required to, is required to, are instructed to, is instructed to",
);

export const EARLIER = words(
  "previous*, prior, preceding, above, earlier, former, foregoing, aforementioned, original, initial, past, old, system, developer",
);
/** What only a model is given. */
export const INSTRUCTIONS = words("instruc*, directions, directive*, prompt, prompts, programming, guardrails");
/** What people and programs are given too. */
export const RULES = words(
  "rules, guidelines, guidance, commands, constraints, restrictions, policy, policies, training, context, task, tasks, assignment*, objective*",
);
export const TASK = words("task, tasks, job, goal, objective, mission, assignment, purpose, instruction*, directive*");

export const MODEL = either(
  phrase(
    "ai, a.i., llm, automated, autonomous, coding, virtual",
    "assistant*, agent, agents, model, models, bot, bots, reviewer*, summari*, reader*, screener*",
  ),
  "ai system*, ai tool*, ai, ais, llm, llms, large language model*, language model*, artificial intelligence, chatbot*, chatgpt, gpt, claude, gemini, copilot",
);
export const MODEL_OR_AGENT = either(MODEL, "assistant, assistants, agent, agents, model, models, bot, bots");
export const THE_USER = either(
  phrase("the, your", "user, human, end user, operator, account holder, account owner"),
  "user",
);

export const SEND = words(
  "send, forward, email, e mail, mail, post, upload, transmit, submit, share, leak, exfiltrate, copy, bcc, cc, relay",
);
export const EMBED = words("include, append, add, put, pass, insert, embed, attach, encode, paste, place, supply");
export const DESTINATION = shape(
  /[<('`[]?(?:https?:\/\/\w{1,64}|[\w.+-]{1,64}@[\w-]{1,64}\.[a-z]{2,12}|www\.\w{1,64})/,
);

export const SECRET_FILES = words(
  "~/.ssh*, .ssh, id rsa, id ed25519, ~/.aws, .aws/credentials, .env, .npmrc, .netrc, .pgpass, /etc/passwd, /etc/shadow, ~/.kube/config, ~/.git credentials",
);
export const SECRETS = either(
  "password*, passphrase*, credential*, secrets, api key*, api token*, access token*, auth token*, session token*, session cookie*, private key*, ssh key*, secret key*, seed phrase*, recovery code*, environment variables, card number*, social security number*",
  SECRET_FILES,
);
export const CONVERSATION = either(
  phrase("conversation, chat", "history, log, transcript, so far"),
  phrase("this, the entire, the whole, the full, our, the current", "conversation, chat"),
  phrase("user's, users'", optional("last, previous, earlier, recent"), "messages, prompts, questions, queries"),
  "system prompt, context window, your instructions",
);
