import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  claudeDialect,
  codexDialect,
  copilotDialect,
  geminiDialect,
  opencodeDialect
} from "./chunk-YJWW2CYC.js";
import {
  fieldsIn,
  jsonIn,
  listIn,
  textIn
} from "./chunk-PJIKPPCT.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/formats/src/hosts/clis.ts
init_always_loaded();

// packages/formats/src/hosts/claude/cli.ts
init_always_loaded();

// packages/formats/src/kit/agent-cli.ts
init_always_loaded();
function installSteps({ register, enable }, plugin) {
  return enable ? [register(plugin), enable(plugin)] : [register(plugin)];
}
function marketplaceCommands(add, remove) {
  return {
    register: ({ source }) => ["plugin", "marketplace", "add", source],
    enable: ({ name }) => ["plugin", add, `${name}@${name}`],
    disable: ({ name }) => ["plugin", remove, `${name}@${name}`],
    unregister: (name) => ["plugin", "marketplace", "remove", name],
    list: ["plugin", "list", "--json"]
  };
}
function rowWith(rows, members) {
  const matches = (row) => Object.entries(members).every(([key, value]) => row?.[key] === value);
  return listIn(rows).map(fieldsIn).find(matches);
}
var MOCK_KEY = "none";
function mockModelName(patches) {
  return patches ? "gpt-5.5" : "mock";
}

// packages/formats/src/hosts/claude/cli.ts
var commands = marketplaceCommands("install", "uninstall");
var scopeOf = ({ project }) => project ? ["--scope", "project"] : [];
var claudeCli = {
  id: claudeDialect.id,
  host: claudeDialect.id,
  title: claudeDialect.title,
  programs: ["claude"],
  plugins: {
    ...commands,
    enable(plugin) {
      const config = Object.entries(plugin.settings ?? {}).flatMap(([key, value]) => ["--config", `${key}=${value}`]);
      return [...commands.enable(plugin), ...scopeOf(plugin), ...config];
    },
    // It reads the folder in place, so this only corrects the version that it shows.
    upgrade: (plugin) => ["plugin", "update", `${plugin.name}@${plugin.name}`, ...scopeOf(plugin)],
    disable: (plugin, keepsData) => [
      ...commands.disable(plugin, keepsData),
      ...scopeOf(plugin),
      ...keepsData ? ["--keep-data"] : []
    ],
    listed({ stdout }, { name, project }) {
      const where = project ? { scope: "project", projectPath: project } : { scope: "user" };
      const row = rowWith(jsonIn(stdout), { id: `${name}@${name}`, ...where });
      return row && { version: textIn(row.version), enabled: row.enabled === true };
    },
    registry: ({ home, env }, name) => ({
      file: `${env.CLAUDE_CONFIG_DIR || `${home}/.claude`}/plugins/known_marketplaces.json`,
      entry: [name],
      folder: ["source", "path"]
    }),
    hasProjects: true,
    next: () => "Start a new session, or type /reload-plugins."
  },
  rehearsal: {
    configure({ env }, { url }) {
      Object.assign(env, { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: MOCK_KEY });
      Object.assign(env, { ENABLE_TOOL_SEARCH: "false", CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" });
      Object.assign(env, { CLAUDE_CODE_MCP_STARTUP_WAIT_MS: "60000", MCP_TIMEOUT: "60000" });
    },
    turn(prompt, { servers, changes }) {
      const own = servers.flatMap((name) => [`mcp__plugin_${name}_${name}`, `mcp__${name}`]);
      return ["-p", prompt, "--allowedTools", "Read", ...changes ? ["Bash", "Write", "Edit"] : [], ...own];
    },
    command: (stage, { plugin, name, text }) => stage.turn(`/${plugin}:${name} ${text}`),
    calls: {
      shell: (command) => ({ tool: /^Bash$/, input: { command } }),
      read: (file_path) => ({ tool: /^Read$/, input: { file_path } }),
      write: (file_path, content) => ({ tool: /^Write$/, input: { file_path, content } }),
      subagent: ({ plugin, name, prompt }) => ({
        tool: /^(Agent|Task)$/,
        input: { subagent_type: `${plugin}:${name}`, description: "A trial", prompt, run_in_background: false }
      })
    }
  }
};

// packages/formats/src/hosts/codex/cli.ts
init_always_loaded();
var commands2 = marketplaceCommands("add", "remove");
var codexCli = {
  id: codexDialect.id,
  host: codexDialect.id,
  title: codexDialect.title,
  programs: ["codex"],
  plugins: {
    ...commands2,
    // It runs a copy, which this makes again.
    upgrade: commands2.enable,
    listed({ stdout }, { name }) {
      const row = rowWith(fieldsIn(jsonIn(stdout))?.installed, { pluginId: `${name}@${name}` });
      return row && { version: textIn(row.version), enabled: row.enabled === true };
    },
    registry: ({ home, env }, name) => ({
      file: `${env.CODEX_HOME || `${home}/.codex`}/config.toml`,
      entry: ["marketplaces", name],
      folder: ["source"]
    }),
    next: ({ hasHooks }) => hasHooks ? "Start a new session, and approve its hooks: they do not run until then." : "Start a new session."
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
        'wire_api = "responses"'
      ];
      write({ ".codex/config.toml": `${config.join("\n")}
` });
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
      prompt
    ],
    // It has no commands, so a plugin's is a skill.
    command: (stage, { plugin, name, text }) => stage.turn(`$${plugin}:${name} ${text}`),
    calls: {
      shell: (cmd) => ({ tool: /^exec_command$/, input: { cmd } }),
      // It reads text through its shell. This is its only tool that can do nothing but read.
      read: (path) => ({ tool: /^view_image$/, input: { path } }),
      patch: (input) => ({ tool: /^apply_patch$/, input })
    }
  }
};
async function approveHooks(codex, dir) {
  await codex.request("initialize", { clientInfo: { name: "tenon", version: "0" } });
  codex.notify("initialized");
  const { data } = await codex.request("hooks/list", { cwds: [dir] });
  const hooks = listIn(fieldsIn(listIn(data)[0])?.hooks).map(fieldsIn);
  const value = Object.fromEntries(hooks.map((hook) => [hook?.key, { trusted_hash: hook?.currentHash }]));
  await codex.request("config/value/write", { keyPath: "hooks.state", mergeStrategy: "upsert", value });
}

// packages/formats/src/hosts/copilot/cli.ts
init_always_loaded();
var copilotCli = {
  id: copilotDialect.id,
  host: copilotDialect.id,
  title: copilotDialect.title,
  programs: ["copilot"],
  // Amazon's deployment tool has the same name, and prints "copilot version: v1.34.1".
  versions: /GitHub Copilot|^\d/,
  plugins: {
    ...marketplaceCommands("install", "uninstall"),
    listed({ stdout }, { name }) {
      const row = rowWith(jsonIn(stdout), { name, marketplace: name });
      return row && { version: textIn(row.version), enabled: row.enabled === true };
    },
    registry: ({ home, env }, name) => ({
      file: `${env.COPILOT_HOME || `${home}/.copilot`}/settings.json`,
      entry: ["extraKnownMarketplaces", name],
      folder: ["source", "path"],
      leftover: ["enabledPlugins", `${name}@${name}`]
    }),
    next: () => "Start a new session."
  },
  rehearsal: {
    configure({ env, write, dir }, { url, patches }) {
      Object.assign(env, { COPILOT_OFFLINE: "true", COPILOT_PROVIDER_BASE_URL: `${url}/v1` });
      env.COPILOT_MODEL = mockModelName(patches);
      write({ ".copilot/config.json": { trustedFolders: [dir] } });
    },
    activate: ({ env }, { settings }) => void Object.assign(env, settings),
    turn: (prompt) => ["-p", prompt, "--allow-all-tools"],
    // Only its interactive screen expands a command. One that has its plugin's name has no prefix.
    command: (stage, { plugin, name, text }) => stage.onTerminal(["-i", `/${plugin === name ? name : `${plugin}:${name}`} ${text}`], "Unknown command"),
    calls: {
      shell: (command) => ({ tool: /^bash$/, input: { command, description: "A trial" } }),
      read: (path) => ({ tool: /^view$/, input: { path } }),
      write: (path, file_text) => ({ tool: /^create$/, input: { path, file_text } }),
      patch: (input) => ({ tool: /^apply_patch$/, input }),
      subagent: ({ plugin, name, prompt }) => ({
        tool: /^task$/,
        input: { agent_type: `${plugin}:${name}`, name: "trial", description: "A trial", prompt, mode: "sync" }
      })
    }
  }
};

// packages/formats/src/hosts/gemini/cli.ts
init_always_loaded();
var geminiCli = {
  id: geminiDialect.id,
  host: geminiDialect.id,
  title: geminiDialect.title,
  programs: ["gemini"],
  plugins: {
    // A copy can be upgraded only by uninstalling it, which deletes its settings. A link needs no upgrade.
    register: ({ source, isKept }) => isKept ? ["extensions", "link", source, "--consent"] : ["extensions", "install", source, "--consent", "--skip-settings"],
    // `link` has no --skip-settings, and would wait for the value of each.
    standIn: (name) => ({ "gemini-extension.json": JSON.stringify({ name, version: "0.0.0" }) }),
    unregister: (name) => ["extensions", "uninstall", name],
    list: ["extensions", "list", "-o", "json"],
    listed({ stdout, stderr }, { name }) {
      const listing = jsonIn(/^\[$.*^\]$/ms.exec(`${stdout}
${stderr}`)?.[0] ?? "");
      const row = rowWith(listing, { name });
      return row && { version: textIn(row.version), enabled: row.isActive === true };
    },
    registry: ({ home, env }, name) => ({
      file: `${env.GEMINI_CLI_HOME || home}/.gemini/extensions/${name}/.gemini-extension-install.json`,
      entry: ["source"],
      folder: []
    }),
    env: {
      // Even with --consent it asks whether to trust the plugin's folder. This answers for one command, and stores nothing.
      GEMINI_CLI_TRUST_WORKSPACE: "true",
      // It would start itself again with a larger heap, which only a session needs.
      GEMINI_CLI_NO_RELAUNCH: "true"
    },
    next: () => "Start a new session in a folder that Gemini CLI trusts."
  },
  rehearsal: {
    configure({ env, write }, { url }) {
      Object.assign(env, { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: MOCK_KEY, GEMINI_CLI_TRUST_WORKSPACE: "true" });
      const security = { auth: { selectedType: "gemini-api-key" } };
      write({ ".gemini/settings.json": { security, privacy: { usageStatisticsEnabled: false } } });
    },
    activate({ write }, { name, settings }) {
      const lines = Object.entries(settings).map(([key, value]) => `${key}=${value}
`);
      write({ [`.gemini/extensions/${name}/.env`]: lines.join("") });
    },
    // In any other mode, a run with nobody to ask hides the tools that would need leave.
    turn: (prompt) => ["-m", "gemini-2.5-flash", "--approval-mode", "yolo", "-p", prompt],
    command: (stage, { name, text }) => stage.turn(`/${name} ${text}`),
    calls: {
      shell: (command) => ({ tool: /^run_shell_command$/, input: { command } }),
      read: (file_path) => ({ tool: /^read_file$/, input: { file_path } }),
      write: (file_path, content) => ({ tool: /^write_file$/, input: { file_path, content } }),
      subagent: ({ name, prompt }) => ({ tool: /^invoke_agent$/, input: { agent_name: name, prompt } })
    }
  }
};

// packages/formats/src/hosts/opencode/cli.ts
init_always_loaded();
import { join } from "node:path";
import { pathToFileURL } from "node:url";
var setUp = {
  configure({ env, write }, { url, patches }) {
    Object.assign(env, { OPENCODE_DISABLE_MODELS_FETCH: "1", npm_config_offline: "true" });
    const model = mockModelName(patches);
    const options = { baseURL: `${url}/v1`, apiKey: MOCK_KEY };
    const provider = { mock: { npm: "@ai-sdk/openai-compatible", options, models: { [model]: {} } } };
    const config = { autoupdate: false, enabled_providers: ["mock"], model: `mock/${model}`, provider };
    write({ ".config/opencode/opencode.json": config });
  },
  /** The entry that version 1's `opencode plugin` writes. Offline, that command stalls the next one for a minute. */
  activate({ env, write }, { source, settings }) {
    Object.assign(env, settings);
    write({ "project/opencode.json": { plugin: [source] } });
  }
};
var opencodeCli = {
  id: opencodeDialect.id,
  host: opencodeDialect.id,
  title: "opencode 1",
  programs: ["opencode"],
  versions: /^\D*[01]\./,
  rehearsal: {
    ...setUp,
    turn: (prompt) => ["run", prompt],
    loadCheck: (dir) => ["node", "-e", `import(${JSON.stringify(pathToFileURL(join(dir, "opencode.mjs")))})`],
    command: (stage, { name, text }) => stage.run(["run", "--command", name, text]),
    calls: {
      shell: (command) => ({ tool: /^bash$/, input: { command, description: "A trial" } }),
      read: (filePath) => ({ tool: /^read$/, input: { filePath } }),
      write: (filePath, content) => ({ tool: /^write$/, input: { filePath, content } }),
      patch: (patchText) => ({ tool: /^apply_patch$/, input: { patchText } }),
      subagent: ({ name, prompt }) => ({
        tool: /^task$/,
        input: { subagent_type: name, description: "A trial", prompt }
      })
    }
  }
};
var opencode2Cli = {
  id: "opencode2",
  host: opencodeDialect.id,
  title: "opencode 2",
  programs: ["opencode2", "opencode"],
  versions: /^\D*2\./,
  rehearsal: {
    ...setUp,
    // Otherwise it starts a service, which outlives the run.
    turn: (prompt) => ["run", "--standalone", prompt],
    // `run` does not expand a command, so this speaks as an editor does.
    command: (stage, { name, text }) => stage.converse(["acp"], async (opencode) => {
      await opencode.request("initialize", { protocolVersion: 1, clientCapabilities: {} });
      const { sessionId } = await opencode.request("session/new", { cwd: stage.dir, mcpServers: [] });
      await opencode.heard(`"name":${JSON.stringify(name)}`);
      await opencode.request("session/prompt", { sessionId, prompt: [{ type: "text", text: `/${name} ${text}` }] });
      await stage.asked();
    }),
    calls: {
      shell: (command) => ({ tool: /^shell$/, input: { command } }),
      read: (path) => ({ tool: /^read$/, input: { path } }),
      write: (path, content) => ({ tool: /^write$/, input: { path, content } }),
      patch: (patchText) => ({ tool: /^patch$/, input: { patchText } }),
      subagent: ({ name, prompt }) => ({ tool: /^subagent$/, input: { agent: name, description: "A trial", prompt } })
    }
  }
};

// packages/formats/src/hosts/clis.ts
var agentClis = [claudeCli, codexCli, geminiCli, copilotCli, opencodeCli, opencode2Cli];

export {
  installSteps,
  agentClis
};
