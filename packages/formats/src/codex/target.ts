import { NATIVE_ROOT, type Target } from "../format.ts";
import { BASIC_VARIABLES, launchIn, placeholders } from "../hosts/launch.ts";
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
  installHint: ({ name }, dir) => `codex plugin marketplace add ${dir} && codex plugin add ${name}@${name}`,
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
