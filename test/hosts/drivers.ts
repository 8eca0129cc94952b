// How each host is pointed at a mock model, given a plugin, and made to take one turn.
import { createInterface } from "node:readline";
import { mockModel } from "./model.ts";
import { newSandbox } from "./sandbox.ts";

/** One of {@link drivers} in a sandbox of its own. */
export async function newHost(id) {
  const driver = drivers[id];
  const sandbox = await newSandbox();
  let model = mockModel([]);
  driver.configure(sandbox, await sandbox.serve((request, response) => model.handle(request, response)));
  return {
    ...sandbox,
    /** `source` is a generation's folder or a git URL. */
    install: (source, name, settings = {}) => driver.install(sandbox, source, name, settings),
    shellCall: driver.shellCall,
    /** Runs one prompt while the model follows `steps`. `seen` is the last request that the model got. */
    async turn(steps, { prompt = "go", allow = [] } = {}) {
      model = mockModel(steps);
      const output = await sandbox.start(driver.turn(prompt, allow), { input: "" }).exited;
      const last = model.requests.at(-1);
      if (model.pending.length > 0) {
        const names = last?.tools.map((tool) => tool.fullName).join(" ");
        throw new Error(`${id} never offered ${model.pending[0].tool}: ${names}\n${output.stdout}\n${output.stderr}`);
      }
      return { ...output, requests: model.requests, seen: last?.text ?? "" };
    },
  };
}

const claude = {
  configure({ env }, url) {
    Object.assign(env, { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: "dummy" });
    Object.assign(env, { ENABLE_TOOL_SEARCH: "false", CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" });
  },
  async install({ run }, source, name, settings) {
    const config = Object.entries(settings).flatMap(([key, value]) => ["--config", `${key}=${value}`]);
    await run(["claude", "plugin", "marketplace", "add", source]);
    await run(["claude", "plugin", "install", `${name}@${name}`, ...config]);
  },
  /** `allow` lists MCP server names. */
  turn: (prompt, allow) => {
    const servers = allow.flatMap((name) => [`mcp__plugin_${name}_${name}`, `mcp__${name}`]);
    return ["claude", "-p", prompt, "--allowedTools", "Bash", ...servers];
  },
  shellCall: (command) => ({ tool: /^Bash$/, input: { command } }),
};

const codex = {
  configure({ write }, url) {
    const provider = `[model_providers.mock]\nname = "mock"\nbase_url = "${url}/v1"\nwire_api = "responses"\n`;
    write({ ".codex/config.toml": `model = "mock"\nmodel_provider = "mock"\n${provider}` });
  },
  async install(sandbox, source, name, settings) {
    Object.assign(sandbox.env, settings);
    await sandbox.run(["codex", "plugin", "marketplace", "add", source]);
    await sandbox.run(["codex", "plugin", "add", `${name}@${name}`]);
    await approveCodexHooks(sandbox);
  },
  turn: (prompt) => ["codex", "exec", "--skip-git-repo-check", prompt],
  shellCall: (cmd) => ({ tool: /^exec_command$/, input: { cmd } }),
};

/** What a user does on Codex's review screen, through the API behind it. */
async function approveCodexHooks(sandbox) {
  const { child, exited } = sandbox.start(["codex", "app-server"]);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
  async function ask(method, params) {
    send({ id: method, method, params });
    for (;;) {
      const { id, result, error } = JSON.parse((await lines.next()).value);
      if (id === method && error) throw new Error(`${method}: ${error.message}`);
      if (id === method) return result;
    }
  }
  await ask("initialize", { clientInfo: { name: "tenon-tests", version: "0" } });
  send({ method: "initialized" });
  const { data } = await ask("hooks/list", { cwds: [sandbox.dir] });
  const value = Object.fromEntries(data[0].hooks.map((hook) => [hook.key, { trusted_hash: hook.currentHash }]));
  await ask("config/value/write", { keyPath: "hooks.state", mergeStrategy: "upsert", value });
  child.stdin.end();
  await exited;
}

const gemini = {
  configure({ env, write }, url) {
    Object.assign(env, { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: "dummy", GEMINI_CLI_TRUST_WORKSPACE: "true" });
    const security = { auth: { selectedType: "gemini-api-key" } };
    write({ ".gemini/settings.json": { security, privacy: { usageStatisticsEnabled: false } } });
  },
  async install({ run, write }, source, name, settings) {
    await run(["gemini", "extensions", "install", source, "--consent", "--skip-settings"]);
    const lines = Object.entries(settings).map(([key, value]) => `${key}=${value}\n`);
    write({ [`.gemini/extensions/${name}/.env`]: lines.join("") });
  },
  turn: (prompt) => ["gemini", "-m", "gemini-2.5-flash", "--approval-mode", "yolo", "-p", prompt],
  shellCall: (command) => ({ tool: /^run_shell_command$/, input: { command } }),
};

const copilot = {
  configure({ env }, url) {
    Object.assign(env, { COPILOT_OFFLINE: "true", COPILOT_PROVIDER_BASE_URL: `${url}/v1`, COPILOT_MODEL: "mock" });
  },
  async install({ run, env }, source, name, settings) {
    Object.assign(env, settings);
    await run(["copilot", "plugin", "marketplace", "add", source]);
    await run(["copilot", "plugin", "install", `${name}@${name}`]);
  },
  turn: (prompt) => ["copilot", "-p", prompt, "--allow-all-tools"],
  shellCall: (command) => ({ tool: /^bash$/, input: { command, description: "A test command" } }),
};

const opencode = {
  configure({ env, write }, url) {
    Object.assign(env, { OPENCODE_DISABLE_MODELS_FETCH: "1", npm_config_offline: "true" });
    const options = { baseURL: `${url}/v1`, apiKey: "dummy" };
    const provider = { mock: { npm: "@ai-sdk/openai-compatible", options, models: { mock: {} } } };
    write({ ".config/opencode/opencode.json": { autoupdate: false, model: "mock/mock", provider } });
  },
  /** Records the path as `opencode plugin` does. Offline, that command stalls the next one for a minute. */
  async install({ write, env }, source, _name, settings) {
    Object.assign(env, settings);
    write({ "project/opencode.json": { plugin: [source] } });
  },
  turn: (prompt) => ["opencode", "run", prompt],
  shellCall: (command) => ({ tool: /^bash$/, input: { command, description: "A test command" } }),
};

export const drivers = { claude, codex, gemini, copilot, opencode };
