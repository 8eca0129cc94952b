import type { Command } from "@tenon/contract/package";
import { NATIVE_ROOT, type Target } from "../format.ts";
import { SECRETS_COMMAND } from "../hosts/identity.ts";
import { launchIn, placeholders } from "../hosts/launch.ts";
import { userConfigValues } from "../hosts/read-manifest.ts";
import { shellWord } from "../hosts/shell.ts";
import { claudeHost } from "./host.ts";
import { CLAUDE_MANIFEST, readClaude } from "./read.ts";
import { writeClaude } from "./write.ts";

const OPTION_PREFIX = "CLAUDE_PLUGIN_OPTION_";

export const claude: Target = {
  id: "claude",
  title: claudeHost.title,
  root: NATIVE_ROOT,
  detect: (folder) => folder.has(CLAUDE_MANIFEST),
  read: readClaude,
  write: writeClaude,
  installHint: ({ name }, dir) => install(name, dir),
  publishedHint: ({ name }, { git }) => git && install(name, shellWord(`${git.url}#${git.branch}`)),
  facts: {
    dataDirEnv: "CLAUDE_PLUGIN_DATA",
    settingEnvPrefix: OPTION_PREFIX,
    settingHelp: `Run "/plugin configure {name}@{name}" in Claude Code, or ${SECRETS_COMMAND}.`,
    workspace: "cwd",
  },
  launch(command, pkg, { env, dataDir, workspace, settings }, kind) {
    const own = { CLAUDE_PLUGIN_ROOT: pkg.root, CLAUDE_PLUGIN_DATA: dataDir };
    const options = Object.entries(settings).map(([key, value]) => [OPTION_PREFIX + key.toUpperCase(), value]);
    return launchIn(pkg, command, {
      cwd: workspace,
      env: [env, own, kind === "hook" ? Object.fromEntries(options) : {}],
      values: {
        ...withDefaults(command, env),
        ...placeholders({ ...env, ...own }),
        ...userConfigValues(pkg, settings),
      },
    });
  },
};

function install(name: string, source: string): string {
  return `claude plugin marketplace add ${source} && claude plugin install ${name}@${name}`;
}

/** The values of the command's `${NAME:-default}` placeholders. */
function withDefaults({ command, args, env: own = {} }: Command, env: Record<string, string>): Record<string, string> {
  const found = [command, ...args, ...Object.values(own)].join("\n").matchAll(/\$\{(\w+):-([^${}]*)\}/g);
  return Object.fromEntries([...found].map(([whole, name = "", fallback = ""]) => [whole, env[name] || fallback]));
}
