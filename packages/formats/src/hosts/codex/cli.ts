import { fieldsIn, jsonIn, listIn, textIn } from "@tenon/contract/loose";
import {
  type AgentCli,
  type CliConversation,
  marketplaceCommands,
  mockModelName,
  rowWith,
} from "../../kit/agent-cli.ts";
import { codexDialect } from "./dialect.ts";

const commands = marketplaceCommands("add", "remove");

export const codexCli: AgentCli = {
  id: codexDialect.id,
  host: codexDialect.id,
  title: codexDialect.title,
  programs: ["codex"],
  plugins: {
    ...commands,
    // It runs a copy, which this makes again.
    upgrade: commands.enable,
    listed({ stdout }, { name }) {
      const row = rowWith(fieldsIn(jsonIn(stdout))?.installed, { pluginId: `${name}@${name}` });
      return row && { version: textIn(row.version), enabled: row.enabled === true };
    },
    registry: ({ home, env }, name) => ({
      file: `${env.CODEX_HOME || `${home}/.codex`}/config.toml`,
      entry: ["marketplaces", name],
      folder: ["source"],
    }),
    next: ({ hasHooks }) =>
      hasHooks ? "Start a new session, and approve its hooks: they do not run until then." : "Start a new session.",
  },
  rehearsal: {
    configure({ write }, { url, patches }) {
      const config = [
        `model = "${mockModelName(patches)}"`,
        'model_provider = "mock"',
        // It would begin without a server that is slow to start. A grace of 0 means the server's whole timeout.
        "mcp_optional_startup_grace_ms = 0",
        "[model_providers.mock]",
        'name = "mock"',
        `base_url = "${url}/v1"`,
        'wire_api = "responses"',
      ];
      write({ ".codex/config.toml": `${config.join("\n")}\n` });
    },
    async activate(stage, { settings }) {
      Object.assign(stage.env, settings);
      await stage.converse(["app-server"], (codex) => approveHooks(codex, stage.dir));
    },
    turn: (prompt, { changes }) => [
      "exec",
      "--skip-git-repo-check",
      "-s",
      changes ? "workspace-write" : "read-only",
      prompt,
    ],
    // It has no commands, so a plugin's is a skill.
    command: (stage, { plugin, name, text }) => stage.turn(`$${plugin}:${name} ${text}`),
    calls: {
      shell: (cmd) => ({ tool: /^exec_command$/, input: { cmd } }),
      // It reads text through its shell. This is its only tool that can do nothing but read.
      read: (path) => ({ tool: /^view_image$/, input: { path } }),
      patch: (input) => ({ tool: /^apply_patch$/, input }),
    },
  },
};

/** What a user does on Codex's review screen, through the API behind it. */
async function approveHooks(codex: CliConversation, dir: string): Promise<void> {
  await codex.request("initialize", { clientInfo: { name: "tenon", version: "0" } });
  codex.notify("initialized");
  const { data } = await codex.request("hooks/list", { cwds: [dir] });
  const hooks = listIn(fieldsIn(listIn(data)[0])?.hooks).map(fieldsIn);
  const value = Object.fromEntries(hooks.map((hook) => [hook?.key, { trusted_hash: hook?.currentHash }]));
  await codex.request("config/value/write", { keyPath: "hooks.state", mergeStrategy: "upsert", value });
}
