import type { Target } from "../format.ts";
import { launchPlugin } from "./launch.ts";
import { PLUGIN_MANIFEST } from "./manifest.ts";
import { readPlugin } from "./read.ts";
import { writeAgentPlugins } from "./write.ts";

export const agentPlugins: Target = {
  id: "agent-plugins",
  title: "Copilot CLI, VS Code, PicoClaw",
  root: "top",
  detect: (folder) => folder.has(PLUGIN_MANIFEST),
  read: readPlugin,
  write: writeAgentPlugins,
  launch: (command, pkg, context) => launchPlugin(command, pkg.root, context),
  installHint: ({ name }, dir) => `copilot plugin marketplace add ${dir} && copilot plugin install ${name}@${name}`,
};
