import { jsonIn, textIn } from "@tenon/contract/loose";
import { type AgentCli, MOCK_KEY, rowWith } from "../../kit/agent-cli.ts";
import { geminiDialect } from "./dialect.ts";

export const geminiCli: AgentCli = {
  id: geminiDialect.id,
  host: geminiDialect.id,
  title: geminiDialect.title,
  programs: ["gemini"],
  plugins: {
    // A copy can be upgraded only by uninstalling it, which deletes its settings. A link needs no upgrade.
    register: ({ source, isKept }) =>
      isKept
        ? ["extensions", "link", source, "--consent"]
        : ["extensions", "install", source, "--consent", "--skip-settings"],
    // `link` has no --skip-settings, and would wait for the value of each.
    standIn: (name) => ({ "gemini-extension.json": JSON.stringify({ name, version: "0.0.0" }) }),
    unregister: (name) => ["extensions", "uninstall", name],
    list: ["extensions", "list", "-o", "json"],
    listed({ stdout, stderr }, { name }) {
      // It prints the list on stderr, among its warnings.
      const listing = jsonIn(/^\[$.*^\]$/ms.exec(`${stdout}\n${stderr}`)?.[0] ?? "");
      const row = rowWith(listing, { name });
      return row && { version: textIn(row.version), enabled: row.isActive === true };
    },
    registry: ({ home, env }, name) => ({
      file: `${env.GEMINI_CLI_HOME || home}/.gemini/extensions/${name}/.gemini-extension-install.json`,
      entry: ["source"],
      folder: [],
    }),
    env: {
      // Even with --consent it asks whether to trust the plugin's folder. This answers for one command, and stores nothing.
      GEMINI_CLI_TRUST_WORKSPACE: "true",
      // It would start itself again with a larger heap, which only a session needs.
      GEMINI_CLI_NO_RELAUNCH: "true",
    },
    next: () => "Start a new session in a folder that Gemini CLI trusts.",
  },
  rehearsal: {
    configure({ env, write }, { url }) {
      Object.assign(env, { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: MOCK_KEY, GEMINI_CLI_TRUST_WORKSPACE: "true" });
      const security = { auth: { selectedType: "gemini-api-key" } };
      write({ ".gemini/settings.json": { security, privacy: { usageStatisticsEnabled: false } } });
    },
    activate({ write }, { name, settings }) {
      const lines = Object.entries(settings).map(([key, value]) => `${key}=${value}\n`);
      write({ [`.gemini/extensions/${name}/.env`]: lines.join("") });
    },
    // In any other mode, a run with nobody to ask hides the tools that would need leave.
    turn: (prompt) => ["-m", "gemini-2.5-flash", "--approval-mode", "yolo", "-p", prompt],
    command: (stage, { name, text }) => stage.turn(`/${name} ${text}`),
    calls: {
      shell: (command) => ({ tool: /^run_shell_command$/, input: { command } }),
      read: (file_path) => ({ tool: /^read_file$/, input: { file_path } }),
      write: (file_path, content) => ({ tool: /^write_file$/, input: { file_path, content } }),
      subagent: ({ name, prompt }) => ({ tool: /^invoke_agent$/, input: { agent_name: name, prompt } }),
    },
  },
};
