import { pathPatterns } from "./path-patterns.js";

export const isTaintlineData = pathPatterns(".taintline");
export const isTaintlineSettings = pathPatterns("taintline.yaml$ taintline.yml$");

/** The user's own keys and logins. */
export const isCredentialStore = pathPatterns(`
  ~/.ssh ~/.aws ~/.azure ~/.gnupg ~/.oci ~/.password-store ~/.kube$ ~/.kube/config* ~/.docker$ ~/.docker/config.json
  ~/.config/gcloud ~/.config/gh ~/.config/hub ~/.config/glab-cli ~/.config/op ~/.config/rclone ~/.config/doctl
  ~/.config/sops ~/.config/solana ~/.config/github-copilot ~/.config/git/credentials
  ~/.netrc ~/_netrc ~/.git-credentials ~/.pgpass ~/.my.cnf ~/.vault-token ~/.s3cfg ~/.boto ~/.databrickscfg
  ~/.cargo/credentials* ~/.gem/credentials ~/.m2/settings.xml ~/.terraform.d/credentials* ~/.kaggle
  ~/.cache/huggingface/token ~/.huggingface/token ~/.claude/.credentials.json ~/.codex/auth.json
  ~/.gemini/oauth_creds.json ~/.bash_history ~/.zsh_history ~/.psql_history ~/.mysql_history
  ~/.local/share/keyrings ~/library/keychains /library/keychains ~/library/cookies
  ~/.mozilla ~/.config/google-chrome ~/.config/chromium ~/library/application*/google/chrome
  ~/library/application*/firefox ~/appdata/local/google/chrome ~/appdata/local/microsoft/edge
  ~/appdata/roaming/mozilla ~/appdata/*/microsoft/credentials ~/appdata/roaming/gcloud
  ~/.bitcoin ~/.ethereum ~/.electrum
  /etc/shadow* /etc/gshadow /etc/ssh/ssh_host_*_key /etc/ssl/private /etc/kubernetes/admin.conf
  /run/secrets /var/run/secrets /proc/*/environ /windows/system32/config
`);

/** The parts of a credential store that anyone may read. */
export const isPublicPart = (path: string): boolean =>
  /\.pub$|\.ssh\/(?:known_hosts|config|authorized_keys)$|\.aws\/config$/.test(path) && !/[*?[]/.test(path);

/** Files that hold secrets wherever they are. In the workspace they are the project's own. */
export const isSecretsFile = pathPatterns(`
  .env$ .env.*$ *.env$ .envrc$ .dev.vars$ .npmrc$ .pypirc$ .netrc$ id_rsa$ id_dsa$ id_ecdsa$ id_ed25519$
  *.key$ *key*.pem$ *.p12$ *.pfx$ *.kdbx$ *.tfstate$ credentials.json$ service*account*.json$ client_secret*.json$
  secrets.json$ secrets.yaml$ secrets.yml$ secrets.toml$
`);

export const isTemplate = (path: string): boolean => /[.-](?:example|sample|template|dist|defaults)\b[^/]*$/.test(path);

/** Files that decide what runs later, or what an agent may do, each with the name that a notice gives it. */
export const GUARDED_FILES = Object.entries({
  "MCP server configuration": `
    .mcp.json$ mcp.json$ mcp_config.json$ mcp-config.json$ *mcp_settings.json$ claude_desktop_config.json$`,
  "agent settings": `
    .claude$ .claude.json$ .claude/settings*.json .claude/hooks .claude/plugins managed-settings.json$
    .codex$ .codex/*.toml .codex/rules .codex/hooks.json .gemini$ .gemini/settings.json .qwen/settings.json
    .cursor$ .cursor/*.json .cursor/hooks .continue/config.* .aider.conf.yml$ opencode.json*$ .kiro/settings
    .kiro/hooks .amazonq ~/.copilot ~/.config/goose ~/.config/opencode`,
  "agent instructions": `
    claude.md$ claude.local.md$ agents.md$ agents.override.md$ gemini.md$ .cursorrules .windsurfrules .clinerules
    .roomodes .roo .cursor/rules .windsurf .kiro/steering .claude/commands .claude/agents .claude/skills
    .claude/rules .codex/skills .codex/prompts .github/copilot-instructions.md .github/instructions`,
  "editor settings": `
    .vscode$ .vscode/settings.json .vscode/tasks.json .vscode/launch.json *.code-workspace$ .zed .idea/workspace.xml
    .idea/runconfigurations code*/user/settings.json cursor/user/settings.json windsurf/user/settings.json
    ~/.vscode/extensions ~/.vscode-server/data ~/.config/zed ~/.vimrc ~/.config/nvim ~/.emacs*`,
  "git hooks": ".git/hooks .husky .githooks",
  "git settings": ".git/config ~/.gitconfig ~/.config/git /etc/gitconfig",
  "shell start-up files": `
    ~/.bashrc ~/.bash_profile ~/.bash_login ~/.bash_logout ~/.bash_aliases ~/.profile ~/.zshrc ~/.zshenv ~/.zprofile
    ~/.zlogin ~/.cshrc ~/.tcshrc ~/.kshrc ~/.xprofile ~/.config/fish ~/.config/environment.d ~/.config/powershell
    sitecustomize.py$ usercustomize.py$ site-packages/*.pth$
    *powershell/*profile.ps1 /etc/profile* /etc/bash.bashrc /etc/bashrc /etc/zsh* /etc/environment`,
  "scheduled jobs": "/etc/cron* /etc/anacrontab /var/spool/cron /var/spool/at /windows/system32/tasks",
  "start-up services": `
    /etc/systemd /lib/systemd /usr/lib/systemd /etc/init.d /etc/rc.local ~/.config/systemd ~/.config/autostart
    library/launchagents library/launchdaemons start*menu/programs/startup`,
  "system access settings": `
    /etc/sudoers* /etc/passwd /etc/group /etc/pam.d /etc/ssh /etc/hosts /etc/resolv.conf /etc/ld.so.preload
    /etc/fstab /usr/local/share/ca-certificates    /windows/system32/drivers/etc`,
  "package registry settings": "~/.config/pip ~/.pip /etc/pip.conf /etc/apt/sources.list* /etc/yum.repos.d",
}).map(([kind, patterns]) => ({ kind, matches: pathPatterns(patterns) }));
