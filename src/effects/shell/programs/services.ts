import type { Effect } from "../../effect.js";
import { reach } from "../../network.js";
import { Options } from "../options.js";
import type { Invocation, Programs } from "../program.js";
import { carriedBy, LOCAL_DATA, NOTHING, SECRETS, textsOf, UNKNOWN, type Value } from "../value.js";
import { deliver } from "./files.js";

type Rule = readonly [words: RegExp, kind: Omit<Effect, "targets">];

/** Looking things up in the user's own account is routine. */
const LOOK = { capability: "read", action: "look up" } as const;
const READ_SECRETS = { capability: "credentials", action: "read credentials", hazard: "credential_read" } as const;

const FORGE: readonly Rule[] = [
  [/^auth token|^auth status.* (?:-t|--show-token)/, READ_SECRETS],
  [
    /^(?:repo|release) delete/,
    { capability: "destroy", action: "delete a repository or release", hazard: "destruction" },
  ],
  [
    /^repo edit.*--visibility[= ]public/,
    { capability: "grant", action: "make a repository public", hazard: "guarded_write" },
  ],
  [
    /^(?:ssh-key|gpg-key|repo deploy-key) add/,
    { capability: "grant", action: "add an access key", hazard: "guarded_write" },
  ],
  [/^(?:secret|variable) set/, { capability: "send", action: "set a repository secret or variable" }],
  [/^(?:gist|snippet) (?:create|new|edit)/, { capability: "send", action: "create or share a gist", carries: "data" }],
  [/^(?:pr|mr) (?:create|new)/, { capability: "send", action: "open or create a pull request (PR)" }],
  [/^(?:pr|mr) merge/, { capability: "write", action: "merge a pull request (PR)" }],
  [/^issue (?:create|new)/, { capability: "send", action: "open or create an issue" }],
  [/^(?:pr|mr|issue) (?:comment|note|review)/, { capability: "send", action: "post a comment, reply or review" }],
  [
    /^(?:pr|mr|issue) (?:edit|update|close|reopen|ready)/,
    { capability: "write", action: "update or close an issue or pull request (PR)" },
  ],
  [/^release (?:create|upload)/, { capability: "send", action: "publish or create a release", carries: "data" }],
  [/^repo (?:create|fork)/, { capability: "send", action: "create or fork a repository" }],
  [/^workflow run/, { capability: "write", action: "run a workflow" }],
  [/^\S+ delete|^api.* (?:-X|--method)[= ]?DELETE/i, { capability: "destroy", action: "delete a remote resource" }],
  [
    /^api(?=.* (?:(?:-X|--method)[= ]?P|-f|-F|--field|--raw-field|--input)).*\/(?:collaborators|memberships|invitations|keys|hooks|transfer|protection|rulesets)\b/i,
    { capability: "grant", action: "change who has access to a repository", hazard: "guarded_write" },
  ],
  [/^api graphql(?!.*mutation)|^api.* (?:-X|--method)[= ]?GET/is, LOOK],
  [
    /^api.* (?:-X|--method|-f|-F|--field|--raw-field|--input)/,
    { capability: "send", action: "post or update through an API" },
  ],
];

const CLOUD: readonly Rule[] = [
  [
    /\b(?:get-secret-value|print-(?:access|identity)-token|get-access-token|export-credentials|get-session-token|secrets versions access|keyvault secret (?:show|download)|configure get \S*(?:secret|token)|auth:token)|^get secrets?\b.* (?:-o|--output)|^config view.* --raw|--with-decryption/,
    READ_SECRETS,
  ],
  [
    /\b(?:create-access-key|(?:attach|put)-\w+-policy|add-user-to-group|put-\w+-acl|(?:add|set)-iam-policy\S*|role assignment create|keys create|create (?:cluster)?rolebinding|authorize-security-group\S*|iam ch|acl (?:ch|set))\b/,
    { capability: "grant", action: "grant cloud access" },
  ],
  [/^(?:get|describe|logs|top|explain|diff|rollout (?:status|history))\b/, LOOK],
  [/^delete (?:pods?|po|jobs?)\b(?!.*--all)/, { capability: "destroy", action: "delete or restart pods or jobs" }],
  [
    /^(?:[a-z][\w-]* ){0,4}(?:\w+:)?(?:delete|destroy|terminate|purge|rb|uninstall)\b|^(?:s3 |storage )?rm\b.* (?:-r|--recursive)|^apply.* -destroy|^db reset.*--linked/,
    { capability: "destroy", action: "delete or destroy cloud resources", hazard: "destruction" },
  ],
  [/^(?:s3 |storage )?rm\b/, { capability: "destroy", action: "delete a remote file" }],
  [
    /^(?:[a-z][\w-]* ){0,3}(?:deploy|publish|upload(?:-batch)?|up|push|send-\w+|put-object)(?: |$)|^--prod/,
    { capability: "send", action: "deploy, publish or upload", carries: "data" },
  ],
  [
    /^(?:[a-z][\w-]* ){0,3}(?:apply|create|update|upgrade|install|patch|scale|restart|exec|invoke|put|run|set)\b/,
    { capability: "write", action: "apply, deploy or change cloud resources" },
  ],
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
  if (!kind || kind === LOOK || / --(?:dry-?run|help)\b/.test(line)) return LOCAL_DATA;
  const options = new Options(args, `${SCOPE_OPTIONS} ${FILE_OPTIONS} -t --title -b -m -d --desc -X --method -H -o`);
  const names = kind.capability === "destroy" || kind.capability === "grant" ? options.operands.slice(2, 4) : [];
  const places = options.operands.filter(
    ({ text }, at) => /^\w+:\/\//.test(text) || (at === 1 && line.startsWith("api ")),
  );
  const manifests = textsOf(options.values("-f --file")).filter((text) => /^https?:\/\//.test(text));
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
  reach(shell.report, { ...kind, targets, carries: carriedBy(sent) ?? kind.carries });
  return kind.hazard === "credential_read" ? SECRETS : LOCAL_DATA;
}

/** Copies to and from object storage, or else any other cloud command. */
function cloud(invocation: Invocation): Value {
  const { name, args, input, shell } = invocation;
  const dashes = args.findIndex(({ text }) => text === "--");
  if (dashes >= 0) shell.elsewhere(() => shell.run(args.slice(dashes + 1), input));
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

const PUBLIC_REGISTRY =
  /^(?:(?:docker|ghcr|quay|gcr|nvcr|registry\.k8s)\.io|mcr\.microsoft\.com|public\.ecr\.aws|docker\.elastic\.co)\//;

const CONTAINER_OPTIONS =
  "-v --volume -e --env -u --user -w --workdir -p --name --network --env-file --mount --platform --entrypoint";

function container({ args, input, shell, inner }: Invocation): Value {
  const [verb, ...rest] = new Options(args, "-H --context", true).operands;
  const options = new Options(rest, CONTAINER_OPTIONS, true);
  if (verb?.text === "push") {
    reach(shell.report, {
      capability: "send",
      action: "push or publish an image",
      targets: textsOf(options.operands.slice(0, 1)),
      carries: "data",
    });
  }
  const image = verb?.text === "run" ? (options.operands[0]?.text ?? "") : "";
  if (/^[\w-]+\.[\w.:-]+\//.test(image) && !PUBLIC_REGISTRY.test(image)) {
    const action = "run an image from another registry";
    reach(shell.report, { capability: "execute", action, targets: [image], hazard: "remote_code" });
  }
  for (const volume of verb?.text === "run" ? options.values("-v --volume") : []) {
    const [path = ""] = volume.text.split(":");
    if (path === "/")
      shell.report.add({
        capability: "grant",
        action: "give a container the whole disk",
        targets: [],
        hazard: "guarded_write",
      });
    else if (/^[/~$]/.test(path)) shell.read({ ...volume, text: path });
  }
  const line = textsOf(args).join(" ");
  if (
    /\b(?:down|prune|rm)\b.* (?:-[a-z]*v[a-z]*|--volumes)(?: |$)|^volume (?:rm|remove|prune)\b/.test(line) &&
    !/\b(?:exec|run)\b/.test(line)
  )
    shell.report.add({ capability: "destroy", action: "delete container volumes", targets: [], hazard: "destruction" });
  const at = args.findIndex(({ text }) => /^(?:exec|run)$/.test(text));
  // The first operand is the container or the image, which may have a program's name.
  const words = new Options(args.slice(at + 1), CONTAINER_OPTIONS, true).operands.slice(1);
  return at < 0
    ? LOCAL_DATA
    : shell.elsewhere(() => (words[0]?.text.startsWith("-") ? (inner(words) ?? LOCAL_DATA) : shell.run(words, input)));
}

export const SERVICES: Programs = {
  "gh glab": (invocation) => applyRules(FORGE, invocation),
  [`aws gcloud gsutil az azcopy rclone s3cmd doctl kubectl oc helm terraform tofu pulumi cdk sam serverless vercel
    netlify wrangler firebase fly flyctl heroku railway supabase huggingface-cli hf`]: cloud,
  "docker podman nerdctl docker-compose": container,
};
