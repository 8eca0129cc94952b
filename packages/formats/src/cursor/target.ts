import { NATIVE_ROOT, type Target } from "../format.ts";
import { SECRETS_COMMAND } from "../hosts/identity.ts";
import { launchIn, placeholders } from "../hosts/launch.ts";
import { cursorHost } from "./host.ts";
import { CURSOR_MANIFEST, readCursor } from "./read.ts";
import { writeCursor } from "./write.ts";

export const cursor: Target = {
  id: "cursor",
  title: cursorHost.title,
  root: NATIVE_ROOT,
  detect: (folder) => folder.has(CURSOR_MANIFEST),
  read: readCursor,
  write: writeCursor,
  installHint: ({ name }, dir) => `mkdir -p ~/.cursor/plugins/local/${name} && cp -R ${dir}/${NATIVE_ROOT}/. "$_"`,
  facts: { settingHelp: `Set {setting} among the plugin's variables in Cursor, or run ${SECRETS_COMMAND}.` },
  launch(command, pkg, { env, workspace, settings }) {
    const own = { CURSOR_PLUGIN_ROOT: pkg.root, CLAUDE_PLUGIN_ROOT: pkg.root };
    return launchIn(pkg, command, { cwd: workspace, env: [env], values: placeholders({ ...settings, ...own }) });
  },
};
