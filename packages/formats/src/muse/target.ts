import { join } from "node:path";
import { NATIVE_ROOT, type Target } from "../format.ts";
import { SECRETS_COMMAND } from "../hosts/identity.ts";
import { BASIC_VARIABLES, launchIn } from "../hosts/launch.ts";
import { inherit } from "../launching.ts";
import { museHost } from "./host.ts";
import { MUSE_MANIFEST, packageWordOf, readMuse } from "./read.ts";
import { writeMuse } from "./write.ts";

export const muse: Target = {
  id: "muse",
  title: museHost.title,
  root: NATIVE_ROOT,
  detect: (folder) => folder.has(MUSE_MANIFEST),
  read: readMuse,
  write: writeMuse,
  installHint: ({ name }, dir) => `muse plugins install ${dir}/${NATIVE_ROOT} && muse plugins approve ${name}`,
  leavesDataDir: true,
  facts: {
    dataDirEnv: "MUSE_PLUGIN_DATA_DIR",
    settingHelp: `Muse Code passes no settings to a plugin, so run ${SECRETS_COMMAND}.`,
    logToFile: true,
    workspace: "cwd",
  },
  launch(declared, pkg, { env, dataDir, workspace }) {
    const words = [declared.command, ...declared.args];
    const [command = "", ...args] = words.map((word, at) =>
      at === packageWordOf(words) ? join(pkg.root, word) : word,
    );
    const own = {
      MUSE_PLUGIN_ID: pkg.name,
      MUSE_PLUGIN_ROOT: pkg.root,
      PLUGIN_ROOT: pkg.root,
      CLAUDE_PLUGIN_ROOT: pkg.root,
      MUSE_PLUGIN_DATA_DIR: dataDir,
      PLUGIN_DATA: dataDir,
      CLAUDE_PLUGIN_DATA: dataDir,
    };
    return launchIn(pkg, { command, args }, { cwd: workspace, env: [inherit(env, BASIC_VARIABLES), own] });
  },
};
