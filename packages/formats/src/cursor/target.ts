import { NATIVE_ROOT, type Target } from "../format.ts";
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
  installHint: ({ name }, dir) => `copy ${dir}/${NATIVE_ROOT} to ~/.cursor/plugins/local/${name}`,
  launch(command, pkg, { env, workspace, settings }) {
    const own = { CURSOR_PLUGIN_ROOT: pkg.root, CLAUDE_PLUGIN_ROOT: pkg.root };
    return launchIn(pkg, command, { cwd: workspace, env: [env], values: placeholders({ ...settings, ...own }) });
  },
};
