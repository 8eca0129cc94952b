import { marketplace, SECRETS_COMMAND } from "../../kit/identity.ts";
import { launchPlugin } from "../../kit/launch.ts";
import type { Target } from "../../package/format.ts";
import { readCopilotHooks } from "../copilot/read-hooks.ts";
import { PLUGIN_MANIFEST } from "./manifest.ts";
import { readPlugin } from "./read.ts";
import { writeAgentPlugins } from "./write.ts";

export const agentPlugins: Target = {
  id: "agent-plugins",
  precedence: 2,
  root: "top",
  detect: (folder) => folder.has(PLUGIN_MANIFEST),
  read(folder) {
    const pkg = readPlugin(folder);
    return pkg && { ...pkg, hooks: [...pkg.hooks, ...readCopilotHooks(folder)] };
  },
  write(input) {
    const { files, issues } = writeAgentPlugins(input);
    // Without a catalogue of its own, Copilot CLI would load Claude Code's manifest.
    return { files: { ...files, ".github/plugin/marketplace.json": marketplace(input.manifest, "./") }, issues };
  },
  launch: (command, pkg, context) => launchPlugin(command, pkg.root, context),
  installHint: ({ name }, dir) => `copilot plugin marketplace add ${dir} && copilot plugin install ${name}@${name}`,
  facts: {
    dataDirEnv: "PLUGIN_DATA",
    settingHelp: `Run ${SECRETS_COMMAND}. Copilot CLI also passes on {setting} from its shell.`,
  },
};
