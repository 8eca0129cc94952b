import { NATIVE_ROOT, type Target } from "../format.ts";
import { SECRETS_COMMAND } from "../hosts/identity.ts";
import { BASIC_VARIABLES, launchIn, placeholders } from "../hosts/launch.ts";
import { shellWord } from "../hosts/shell.ts";
import { inherit } from "../launching.ts";
import { codexHost } from "./host.ts";
import { CODEX_MANIFEST, HOME_VARIABLE, readCodex } from "./read.ts";
import { writeCodex } from "./write.ts";

export const codex: Target = {
  id: "codex",
  title: codexHost.title,
  root: NATIVE_ROOT,
  detect: (folder) => folder.has(CODEX_MANIFEST),
  read: readCodex,
  write: writeCodex,
  installHint: ({ name }, dir) => install(name, dir),
  publishedHint: ({ name }, { git }) => git && install(name, `${shellWord(git.url)} --ref ${shellWord(git.branch)}`),
  // No data variable: Codex gives one to hooks only, and they must agree with the server.
  facts: { settingHelp: `Export {setting} in the shell that starts Codex, or run ${SECRETS_COMMAND}.` },
  launch(command, pkg, { env, dataDir, workspace, settings }, kind) {
    if (kind === "server") {
      const passed = inherit(env, [...BASIC_VARIABLES, HOME_VARIABLE, ...Object.keys(pkg.settings)]);
      return launchIn(pkg, command, { cwd: workspace, env: [passed, settings] });
    }
    const own = {
      PLUGIN_ROOT: pkg.root,
      PLUGIN_DATA: dataDir,
      CLAUDE_PLUGIN_ROOT: pkg.root,
      CLAUDE_PLUGIN_DATA: dataDir,
    };
    return launchIn(pkg, command, { cwd: workspace, env: [env, settings, own], values: placeholders(own) });
  },
};

function install(name: string, source: string): string {
  return `codex plugin marketplace add ${source} && codex plugin add ${name}@${name}`;
}
