import { reach } from "../../network.js";
import { notePackage } from "../../packages/names.js";
import { Options } from "../options.js";
import type { Invocation, Programs, Shell } from "../program.js";
import { carriedBy, LOCAL_DATA, textsOf, type Value } from "../value.js";

const PUBLIC_REGISTRY =
  /^(?:(?:docker|ghcr|quay|gcr|nvcr|registry\.k8s)\.io|mcr\.microsoft\.com|public\.ecr\.aws|docker\.elastic\.co)\//;

const CLOUD_REGISTRY =
  /^(?:https:\/\/)?(?:[\w.${}-]+\.)?(?:(?:docker|ghcr|gcr|quay)\.io|pkg\.dev|ecr\.[\w${}-]+\.amazonaws\.com)$/;

const CONTAINER_OPTIONS =
  "-v --volume -e --env -u --user -w --workdir -p --name --network --env-file --mount --platform --entrypoint --pid --cpus -m --memory -l --label --add-host --restart --gpus";

/** What a container is given of this machine. */
function share(options: Options, shell: Shell): void {
  const mounts = options.values("-v --volume").map((volume) => ({ volume, parts: volume.text.split(":") }));
  if (options.has("--privileged") || mounts.some(({ parts: [path = ""] }) => /^\/$|\/docker\.sock$/.test(path))) {
    const action = "give a container the whole machine";
    shell.report.add({ capability: "grant", action, targets: [], hazard: "guarded_write" });
  }
  const command = textsOf(options.operands).join(" ");
  for (const { volume, parts } of mounts) {
    const [text = "", inside] = parts;
    if (!/^[/~$]/.test(text) || text === "/") continue;
    shell.read({ ...volume, text });
    if (/\brm /.test(command) && command.split(/[\s;]|\/\*/).includes(inside ?? "/")) shell.remove({ ...volume, text });
  }
}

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
  const [registry] = verb?.text === "login" ? new Options(rest, "-u --username -p --password").operands : [];
  if (registry && carriedBy([input, ...rest]) === "secrets" && !CLOUD_REGISTRY.test(registry.text))
    reach(shell.report, {
      capability: "send",
      action: "log in to a registry",
      targets: [registry.text],
      carries: "secrets",
      isLogin: true,
    });
  const image = verb?.text === "run" ? (options.operands[0]?.text ?? "") : "";
  if (/^[\w-]+\.[\w.:-]+\//.test(image) && !PUBLIC_REGISTRY.test(image)) {
    const action = "run an image from another registry";
    reach(shell.report, { capability: "execute", action, targets: [image], hazard: "remote_code" });
  }
  const named = /^(?:run|pull)$/.test(verb?.text ?? "") ? (options.operands[0]?.text ?? "") : "";
  // An image with no owner in its name is the registry's own.
  if (named.includes("/")) notePackage(named, "other", shell.report, "run a container image");
  const contexts = verb?.text === "build" ? textsOf(rest).filter((text) => /^(?:https?|git):\/\//.test(text)) : [];
  if (contexts.length > 0)
    reach(shell.report, {
      capability: "execute",
      action: "run downloaded code",
      targets: contexts,
      hazard: "remote_code",
    });
  if (verb?.text === "run") share(options, shell);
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

export const CONTAINERS: Programs = { "docker podman nerdctl docker-compose": container };
