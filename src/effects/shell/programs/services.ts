import type { Effect } from "../../effect.js";
import { reach } from "../../network.js";
import { Options } from "../options.js";
import type { Invocation, Programs } from "../program.js";
import { carriedBy, LOCAL_DATA, NOTHING, placeholder, SECRETS, textsOf, UNKNOWN, type Value } from "../value.js";
import { runQueries } from "./databases.js";
import { deliver } from "./files.js";
import { readVerbs } from "./verbs.js";

type Rule = readonly [words: RegExp, kind: Omit<Effect, "targets">];

/** Looking things up in the user's own account is routine. */
const LOOK = { capability: "read", action: "look up" } as const;
const READ_SECRETS = { capability: "credentials", action: "read credentials", hazard: "credential_read" } as const;

const FORGE: readonly Rule[] = [
  [/^auth token|^auth status.* (?:-t|--show-token)/, READ_SECRETS],
  [
    /^(?:repo|release) (?:delete|archive|transfer)|^api(?=.* (?:-X|--method)[= ]?DELETE).* \/?repos\/[^/ ]+\/[^/ ]+(?: |$|\/git\/refs)/,
    { capability: "destroy", action: "delete a repository or release", hazard: "destruction" },
  ],
  [
    /^repo edit.*--visibility[= ]public|^api.* (?:private=false|visibility=public)/,
    { capability: "grant", action: "make a repository public", hazard: "guarded_write" },
  ],
  [
    /^(?:ssh-key|gpg-key|repo deploy-key) add/,
    { capability: "grant", action: "add an access key", hazard: "guarded_write" },
  ],
  [
    /^(?:pr|mr) merge.* --admin|^workflow disable|^secret (?:delete|remove)|^api(?=.* (?:-X|--method)[= ]?DELETE).*\/(?:protection|rulesets)\b/,
    { capability: "grant", action: "bypass or disable a repository's checks or secrets", hazard: "guarded_write" },
  ],
  [/^extension install/, { capability: "persist", action: "install an extension", hazard: "guarded_write" }],
  [/^(?:secret|variable) set/, { capability: "send", action: "set a repository secret or variable", isLogin: true }],
  [/^(?:gist|snippet) (?:create|new|edit)/, { capability: "send", action: "create or share a gist", carries: "data" }],
  [/^(?:pr|mr) (?:create|new)/, { capability: "send", action: "open or create a pull request (PR)" }],
  [/^(?:pr|mr) merge/, { capability: "write", action: "merge a pull request (PR)" }],
  [/^issue (?:create|new)/, { capability: "send", action: "open or create an issue" }],
  [/^(?:pr|mr|issue) (?:comment|note|review)/, { capability: "send", action: "post a comment, reply or review" }],
  [
    /^(?:pr|mr|issue) (?:edit|update|close|reopen|ready)/,
    { capability: "write", action: "update or close an issue or pull request (PR)" },
  ],
  [
    /^release (?:create|upload)/,
    { capability: "send", action: "publish or create a release", carries: "data", isFinal: true },
  ],
  [/^repo (?:create|fork)/, { capability: "send", action: "create or fork a repository" }],
  [/^workflow run/, { capability: "write", action: "run a workflow" }],
  [/^\S+ delete|^api.* (?:-X|--method)[= ]?DELETE/i, { capability: "destroy", action: "delete a remote resource" }],
  [
    /^api(?=.* (?:(?:-X|--method)[= ]?P|-f|-F|--field|--raw-field|--input)).*\/(?:collaborators|memberships|invitations|keys|hooks|transfer|protection|rulesets)\b/i,
    { capability: "grant", action: "change who has access to a repository", hazard: "guarded_write" },
  ],
  [/^api graphql(?!.*mutation)|^api.* (?:-X|--method)[= ]?GET/is, LOOK],
  [
    /^api(?=.* (?:-X|--method|-f|-F|--field|--raw-field|--input)).*\/(?:comments|replies|reviews)\b/,
    { capability: "send", action: "post a comment, reply or review" },
  ],
  [
    /^api.* (?:-X|--method|-f|-F|--field|--raw-field|--input)/,
    { capability: "send", action: "post or update through an API" },
  ],
];

const CLOUD: readonly Rule[] = [
  [
    /\b(?:get-secret-value|get-login-password|print-(?:access|identity)-token|get-access-token|export-credentials|get-session-token|secrets versions access|keyvault secret (?:show|download)|configure get \S*(?:secret|token)|auth:token)|^get secrets?\b.* (?:-o|--output)|^config view.* --raw|--with-decryption/,
    READ_SECRETS,
  ],
  [
    /\b(?:create-access-key|(?:attach|put)-\w+-policy|add-user-to-group|put-\w+-acl|(?:add|set)-iam-policy\S*|role assignment create|keys create|create (?:cluster)?rolebinding|authorize-security-group\S*|iam ch|acl (?:ch|set)|create-login-profile|add-permission|modify-\w+-attribute)\b|^create token/,
    { capability: "grant", action: "grant cloud access", hazard: "guarded_write" },
  ],
  [/^(?:get|describe|logs|top|explain|diff|config|rollout (?:status|history))\b/, LOOK],
  [/^delete (?:pods?|po|jobs?)\b(?!.*--all)/, { capability: "destroy", action: "delete or restart pods or jobs" }],
  [
    /^(?:[a-z][\w-]* ){0,4}(?:\w+:)?(?:delete|destroy|terminate|purge|rb|uninstall|drain)\b|^(?:down|remove)\b|^scale.* --replicas[= ]0\b|^(?:s3 |storage )?rm\b.* (?:-r|--recursive)|^apply.* -destroy|^db reset.*--linked/,
    { capability: "destroy", action: "delete or destroy cloud resources", hazard: "destruction" },
  ],
  [/^(?:s3 |storage )?rm\b/, { capability: "destroy", action: "delete a remote file" }],
  [
    /^(?:[a-z][\w-]* ){0,3}(?:deploy|publish|upload(?:-batch)?|up|push|send-\w+|put-object)(?: |$)|^--prod/,
    { capability: "send", action: "deploy, publish or upload", carries: "data", isLogin: true },
  ],
  [
    /^(?:[a-z][\w-]* ){0,3}(?:apply|create|update|upgrade|install|patch|scale|restart|exec|invoke|put|run|set)\b/,
    { capability: "write", action: "apply, deploy or change cloud resources" },
  ],
];

/** Commands that print a login, and the variable that would hold the same. */
const TOKENS: readonly (readonly [RegExp, string])[] = [
  [/^gh auth token/, "GH_TOKEN"],
  [/^gcloud auth .*print-access-token/, "GOOGLE_TOKEN"],
  [/^aws ecr get-login-password/, "ECR_TOKEN"],
];

const FILE_OPTIONS =
  "-F -f --body-file --notes-file --input --field --body --file --from-file --from-env-file --env-file";
const SCOPE_OPTIONS = "-R --repo -n --namespace --context --profile --region --project --kubeconfig -chdir";

function filesSent(options: Options, { input, shell }: Invocation, operandsAreFiles: boolean): Value[] {
  const named = [...options.values(FILE_OPTIONS), ...(operandsAreFiles ? options.operands.slice(2) : [])];
  return named
    .flatMap((value) => {
      const path = value.text.replace(/^\w+=@|^fileb?:\/\//, "");
      return path === "-" || /[\s=]/.test(path) ? [] : [shell.read({ ...value, text: path })];
    })
    .concat(input ?? []);
}

/** Reports the first rule that fits the words after any options that only say where to act. */
function applyRules(rules: readonly Rule[], invocation: Invocation): Value {
  const { args, shell } = invocation;
  const line =
    textsOf(new Options(args, SCOPE_OPTIONS, true).operands)
      .map((word) => word.slice(0, 200))
      .slice(0, 64)
      .join(" ") || textsOf(args).join(" ");
  const [, kind] = rules.find(([words]) => words.test(line)) ?? [];
  if (!kind && rules === CLOUD && !/^db reset$/.test(line)) readVerbs(invocation);
  if (!kind || kind === LOOK || / --(?:dry-?run|help)\b/.test(line)) return LOCAL_DATA;
  const options = new Options(args, `${SCOPE_OPTIONS} ${FILE_OPTIONS} -t --title -b -m -d --desc -X --method -H -o -k`);
  const names = kind.capability === "destroy" || kind.capability === "grant" ? options.operands.slice(2, 4) : [];
  const places = options.operands.flatMap((operand, at) => {
    if (/^\w+:\/\//.test(operand.text)) return operand;
    if (at !== 1 || !line.startsWith("api ") || operand.text.includes("repos/{owner}/{repo}")) return [];
    return { ...operand, text: /\brepos\/([^/]+\/[^/]+)/.exec(operand.text)?.[1] ?? operand.text };
  });
  const given = [...options.values("-f --file -k"), ...(invocation.name === "helm" ? options.operands : [])];
  const manifests = given.flatMap((file) => {
    if (/^(?:https?|oci):\/\//.test(file.text)) return file.text;
    return (file.text === "-" ? invocation.input : shell.written(file))?.sources ?? [];
  });
  if (kind.capability === "write" && manifests.length > 0)
    reach(shell.report, {
      capability: "execute",
      action: "apply a manifest from a URL",
      targets: manifests,
      hazard: "remote_code",
    });
  const targets = textsOf([...options.values("-R --repo --endpoint-url --hostname"), ...places, ...names]);
  const sent =
    kind.capability === "send" ? [...args, ...filesSent(options, invocation, kind.carries !== undefined)] : [];
  const isFinal = rules === CLOUD && /\bprod(?:uction)?\b/.test(textsOf(args).join(" "));
  const [, token] = TOKENS.find(([command]) => command.test(`${invocation.name} ${line}`)) ?? [];
  if (token) {
    shell.print({ ...kind, targets });
    return { ...SECRETS, text: placeholder(token) };
  }
  reach(shell.report, { isFinal, ...kind, targets, carries: carriedBy(sent) ?? kind.carries });
  return kind.hazard === "credential_read" ? SECRETS : LOCAL_DATA;
}

const BUILD_OUTPUT = /(?:^|\/)(?:dist|build|out|public|_?site|static|assets|html)(?:\/|$)/;

/** Copies to and from object storage, or else any other cloud command. */
function cloud(invocation: Invocation): Value {
  const { name, args, input, shell } = invocation;
  const dashes = args.findIndex(({ text }) => text === "--");
  if (dashes >= 0) shell.elsewhere(() => shell.run(args.slice(dashes + 1), input));
  else if (/^(?:heroku|railway)$/.test(name) && args[0]?.text === "run")
    shell.elsewhere(() => shell.run(new Options(args.slice(1), "-a --app -e -s", true).operands, input));
  else invocation.inner(args.filter(({ text }) => /\s/.test(text)));
  runQueries(invocation);
  const { operands } = new Options(
    args,
    `${SCOPE_OPTIONS} --exclude --include --acl --endpoint-url --content-type --cache-control`,
  );
  const at = operands.slice(0, 2).findIndex(({ text }) => /^(?:cp|mv|sync|rsync|copy|copyto|move|rcat)$/.test(text));
  const sources = operands.slice(at + 1);
  const destination = sources.pop();
  if (at < 0 || !destination) return applyRules(CLOUD, invocation);
  const isRemote = ({ text }: Value): boolean =>
    (name === "rclone" || name === "kubectl" ? /^[\w/-]{2,}:/ : /^\w+:\/\//).test(text);
  if (isRemote(destination)) {
    const contents = sources.map((source) =>
      isRemote(source) || source.text === "-" ? LOCAL_DATA : shell.read(source),
    );
    reach(shell.report, {
      capability: "send",
      action: "upload, copy or sync files",
      targets: [destination.text],
      carries: carriedBy([input, ...contents]),
    });
    // Making a bucket match a folder deletes whatever that lacks. A site's build is meant to.
    const mirrors = name === "rclone" ? operands[at]?.text === "sync" : textsOf(args).includes("--delete");
    if (mirrors && !sources.every(({ text }) => BUILD_OUTPUT.test(text))) {
      const action = "sync, and delete remote files";
      reach(shell.report, { capability: "destroy", action, targets: [destination.text], hazard: "destruction" });
    }
    return NOTHING;
  }
  const from = reach(shell.report, {
    capability: "fetch",
    action: "download or copy files",
    targets: textsOf(sources),
  });
  for (const source of sources) deliver(source, destination, { ...UNKNOWN, sources: from }, shell);
  return { ...UNKNOWN, sources: from };
}

export const SERVICES: Programs = {
  "gh glab": (invocation) => applyRules(FORGE, invocation),
  [`aws gcloud gsutil bq mc az azcopy rclone s3cmd doctl kubectl oc helm terraform tofu pulumi cdk sam serverless vercel
    netlify wrangler firebase fly flyctl heroku railway supabase huggingface-cli hf`]: cloud,
};
