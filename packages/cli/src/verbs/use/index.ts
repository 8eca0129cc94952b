import { nameArgument, scopeOptions, workspaceOption } from "../../flags.ts";
import type { Verb } from "../../verb.ts";

const consentOptions = {
  "-y, --yes": "Approve without asking",
  "--allow-unverified": "Accepted for Compozy's scripts; it changes nothing",
};
const envOption = { "--env <setting>": "The setting's name, such as NOTES_TOKEN" };

const serverArgument = { "<name>": "The extension's name, or `<name>:<server>` for one of several servers" };

export const useVerbs: Verb[] = [
  {
    name: "install",
    summary: "Fetch an extension, show what it would run, and ask to approve it",
    basic: true,
    arguments: {
      "[source]":
        "A folder, an archive, github:owner/repo[@tag] or git:<url>[@ref][#subfolder]. With none, what tenon.lock records",
    },
    options: {
      "--version <ref>": "The tag, branch or commit, if the source names none",
      "--asset <name>": "Which archive of a GitHub release that has several",
      "--subdir <path>": "The package's folder inside the source",
      "--plugin <name>": "Which plugin, if the source is a marketplace",
      "--sha256 <digest>": "The digest that the archive must have",
      "--into <hosts>": "Also install it in these agents, as in claude,codex, or in `all` that are on this machine",
      "--save": "Record the source, the hash and the agents in the workspace's tenon.lock",
      "--scope <scope>": "With --into: `user` (default), or `project` for this workspace alone",
      ...consentOptions,
      ...scopeOptions,
    },
    examples: [
      "tenon install github:acme/hello",
      "tenon install . --into all",
      "tenon install ./hello-v0.1.0.tar.gz --yes",
    ],
    load: async () => (await import("./install.ts")).installVerb,
  },
  {
    name: "update",
    summary: "Fetch an install's newest files, show what changed, and ask again",
    basic: true,
    arguments: {
      "[name]": "The extension's name",
      "[path]": "An archive or a folder to take the new files from. They get its data and secrets",
    },
    options: {
      "--all": "Update every install",
      "--check": "Only show what would change; with no name, for every install",
      "--version <ref>": "Fetch this tag, branch or commit",
      "--subdir <path>": "With a path: the package's folder inside it",
      "--sha256 <digest>": "With a path: the digest that the archive must have",
      ...consentOptions,
      ...scopeOptions,
    },
    examples: ["tenon update hello", "tenon update hello ./hello-v0.2.0.tar.gz", "tenon update --all --check"],
    load: async () => (await import("./install.ts")).updateVerb,
  },
  {
    name: "inspect",
    summary: "Show what an extension runs and asks for, where it came from, and whether it is approved",
    arguments: nameArgument,
    options: scopeOptions,
    examples: ["tenon inspect hello"],
    load: async () => (await import("./approve.ts")).inspect,
  },
  {
    name: "approve",
    summary: "Let the files that `inspect` shows run",
    arguments: nameArgument,
    options: {
      "-y, --yes": "Do not ask, even on a terminal",
      "--hash <hash>": "Approve only if the files have this hash",
      ...scopeOptions,
    },
    examples: ["tenon approve hello"],
    load: async () => (await import("./approve.ts")).approve,
  },
  {
    name: "rollback",
    summary: "Return an install to its previous approved version",
    arguments: nameArgument,
    options: scopeOptions,
    examples: ["tenon rollback hello"],
    load: async () => (await import("./approve.ts")).rollback,
  },
  {
    name: "secrets set",
    summary: "Store the values of settings; a secret's is read from a hidden prompt or standard input",
    basic: true,
    arguments: { ...nameArgument, "[values...]": "Plain values, each as NAME=value" },
    options: {
      ...envOption,
      "--value-stdin": "Read the value from standard input",
      "--private": "Keep it for tenon's own host, and out of the file that other hosts' launches read",
      ...scopeOptions,
    },
    examples: [
      "tenon secrets set notes PAGE_SIZE=50 NOTES_REGION=eu",
      "tenon secrets set notes --env NOTES_TOKEN",
      "tenon secrets set notes --env NOTES_TOKEN --value-stdin < token.txt",
    ],
    load: async () => (await import("./secrets.ts")).secretsSet,
  },
  {
    name: "secrets list",
    summary: "Show each setting's value and where it comes from; never a secret's value",
    arguments: nameArgument,
    options: scopeOptions,
    examples: ["tenon secrets list notes"],
    load: async () => (await import("./secrets.ts")).secretsList,
  },
  {
    name: "secrets unset",
    summary: "Drop a setting's stored value",
    arguments: { ...nameArgument, "[setting]": "The setting's name, in place of --env" },
    options: { ...envOption, ...scopeOptions },
    examples: ["tenon secrets unset notes PAGE_SIZE", "tenon secrets unset notes --env NOTES_TOKEN"],
    load: async () => (await import("./secrets.ts")).secretsUnset,
  },
  {
    name: "login",
    summary: "Sign in to an extension's remote server, with OAuth",
    arguments: serverArgument,
    options: {
      "--no-open": "Only print the address to sign in at",
      "--scopes <words>": "Ask for these scopes, separated by spaces, in place of those that the server names",
      "--client-id <id>":
        "A client that you registered, or its metadata's URL. Its secret is read from TENON_CLIENT_SECRET",
      "--callback-port <number>": "The port in that client's redirect address, http://127.0.0.1:<port>/callback",
      ...scopeOptions,
    },
    examples: ["tenon login notes", "tenon login kit:search --no-open"],
    load: async () => (await import("./login.ts")).login,
  },
  {
    name: "logout",
    summary: "Delete the tokens of an extension's remote servers, and have their issuer revoke them",
    arguments: serverArgument,
    options: scopeOptions,
    examples: ["tenon logout notes"],
    load: async () => (await import("./login.ts")).logout,
  },
  {
    name: "connect",
    summary: "Give an agent the extensions that run in this workspace",
    basic: true,
    arguments: { "<host>": "claude, codex, gemini, copilot, opencode, cursor or vscode" },
    options: {
      ...workspaceOption,
      "--tools-only": "Register only the MCP server, without hooks, commands, subagents and rules",
      "--print": "Show the commands and the entries, and change nothing",
      "--remove": "Take it all out again",
    },
    examples: ["tenon connect claude", "tenon connect cursor --print", "tenon connect codex --remove"],
    load: async () => (await import("./connect.ts")).connectVerb,
  },
  {
    name: "mcp",
    summary: "Serve the active extensions as one MCP server on stdio",
    options: {
      "--agent <name>": "Offer only what this agent is allowed",
      "--host <host>": "Leave out what this agent host has already, and give hooks its name",
      "--max-name-length <n>": "Shorten longer tool names (default: 52, which leaves room for any known host's prefix)",
      ...scopeOptions,
    },
    examples: ["tenon connect claude", "tenon mcp --workspace ."],
    load: async () => (await import("./mcp.ts")).mcp,
  },
];
