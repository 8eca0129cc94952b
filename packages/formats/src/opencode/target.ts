import type { Target } from "../format.ts";
import { SECRETS_COMMAND } from "../hosts/identity.ts";
import { launchIn } from "../hosts/launch.ts";
import { opencodeHost } from "./host.ts";
import { detectOpencode, OPENCODE_ROOT, readOpencode } from "./read.ts";
import { writeOpencode } from "./write.ts";

export const opencode: Target = {
  id: "opencode",
  title: opencodeHost.title,
  root: "top",
  detect: detectOpencode,
  read: readOpencode,
  write: writeOpencode,
  installHint: (_, dir) => `opencode plugin -g ${dir}`,
  facts: {
    settingHelp: `Export {setting} in the shell that starts opencode, or run ${SECRETS_COMMAND}.`,
    workspace: "cwd",
  },
  launch: (command, pkg, { env, workspace, settings }) =>
    launchIn(pkg, command, { cwd: workspace, env: [env, settings], values: { [OPENCODE_ROOT]: pkg.root } }),
};
