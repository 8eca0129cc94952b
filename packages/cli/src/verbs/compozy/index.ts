import { scopeOptions, workspaceOption } from "../../flags.ts";
import type { Verb } from "../../verb.ts";

const scopeOption = { "--scope <scope>": "global, workspace or agent (default: workspace, or global with --global)" };
const modelFilters = {
  "--provider <id>": "Only this provider's models",
  "--source <id>": "Only this source, as in extension:<name>",
  ...scopeOptions,
};
const profileArguments = {
  "<extension>": "The extension that ships the bundle",
  "[bundle]": "Needed if it has several",
  "[profile]": "Needed if the bundle has several",
};

export const compozyVerbs: Verb[] = [
  {
    name: "commands",
    summary: "List the commands that extensions offer, with their flags",
    arguments: { "[name]": "Only this extension's" },
    options: scopeOptions,
    examples: ["tenon compozy commands", "tenon compozy commands notes"],
    load: async () => (await import("./commands.ts")).commands,
  },
  // Its own flags are only those that Compozy reserves, so that none can hide one of a command's.
  {
    name: "exec",
    summary: "Run an extension's command; `tenon compozy commands` shows its flags",
    arguments: { "<name>": "The extension" },
    options: {
      "--cmd <verb>": "The command, such as add or list/recent",
      "--input <json>": "The whole input, in place of the command's flags",
      "--agent <name>": "Call as this agent",
      "--session <id>": "The session that the call belongs to",
      ...workspaceOption,
    },
    passUnknownOptions: true,
    examples: ['tenon compozy exec notes --cmd add --text "ship the beta" --tag release --tag beta'],
    load: async () => (await import("./commands.ts")).exec,
  },
  {
    name: "resource list",
    summary: "List the skills, agents, loops, layouts, servers, hooks and records of active extensions",
    options: { "--kind <kind>": "Only one kind, such as skill, agent, hook or window_layout", ...scopeOptions },
    examples: ["tenon compozy resource list", "tenon compozy resource list --kind agent"],
    load: async () => (await import("./resources.ts")).resourceList,
  },
  {
    name: "bundle list",
    summary: "Show every profile, and whether it is active",
    options: scopeOptions,
    examples: ["tenon compozy bundle list"],
    load: async () => (await import("./resources.ts")).bundleList,
  },
  {
    name: "bundle activate",
    summary: "Add a profile's agents and layouts",
    arguments: profileArguments,
    options: scopeOptions,
    examples: ["tenon compozy bundle activate marketing-kit marketing launch"],
    load: async () => (await import("./resources.ts")).bundleActivate,
  },
  {
    name: "bundle deactivate",
    summary: "Remove a profile's agents and layouts",
    arguments: profileArguments,
    options: scopeOptions,
    examples: ["tenon compozy bundle deactivate marketing-kit marketing launch"],
    load: async () => (await import("./resources.ts")).bundleDeactivate,
  },
  {
    name: "memory store",
    summary: "Keep a text under a key",
    arguments: { "<key>": "Storing under the same key again replaces the text", "<content>": "The text" },
    options: { "--tag <tag...>": "A tag; may be repeated", ...scopeOption, ...scopeOptions },
    examples: ['tenon compozy memory store deploys "We deploy on Tuesdays" --tag process'],
    load: async () => (await import("./memory.ts")).memoryStore,
  },
  {
    name: "memory recall",
    summary: "Search what was kept",
    arguments: { "<query>": "Words to look for" },
    options: {
      "--limit <n>": "The most entries to show (default: 10)",
      "--scope <scope>": "Search only global, workspace or agent entries",
      ...scopeOptions,
    },
    examples: ["tenon compozy memory recall deploy --limit 3"],
    load: async () => (await import("./memory.ts")).memoryRecall,
  },
  {
    name: "memory forget",
    summary: "Drop what was kept under a key",
    arguments: { "<key>": "The entry's key" },
    options: { ...scopeOption, ...scopeOptions },
    examples: ["tenon compozy memory forget deploys"],
    load: async () => (await import("./memory.ts")).memoryForget,
  },
  {
    name: "model list",
    summary: "Show the merged catalog",
    options: { "--refresh": "Ask every source again first", ...modelFilters },
    examples: ["tenon compozy model list", "tenon compozy model list --provider local --refresh"],
    load: async () => (await import("./models.ts")).modelList,
  },
  {
    name: "model refresh",
    summary: "Ask every source again; fails if one of them does",
    options: modelFilters,
    examples: ["tenon compozy model refresh"],
    load: async () => (await import("./models.ts")).modelRefresh,
  },
  {
    name: "model status",
    summary: "Show how each source's last refresh went",
    options: modelFilters,
    examples: ["tenon compozy model status"],
    load: async () => (await import("./models.ts")).modelStatus,
  },
  {
    name: "watch list",
    summary: "Show the kinds that can be polled",
    options: scopeOptions,
    examples: ["tenon compozy watch list"],
    load: async () => (await import("./watch.ts")).watchList,
  },
  {
    name: "watch poll",
    summary: "Ask a watch source whether it is ready",
    arguments: { "<kind>": "The kind of the spec" },
    options: {
      "--input <json>": "The rest of the spec, as a JSON object",
      "--input-file <file>": "Read it from a file, or from standard input for -",
      "--state-digest <digest>": "The digest of the previous answer",
      "--follow": "Keep polling, and print each new event",
      "--interval <duration>": "The wait between polls (default: 2s)",
      ...scopeOptions,
    },
    examples: [`tenon compozy watch poll file --input '{"path":"TODO.md"}' --follow`],
    load: async () => (await import("./watch.ts")).watchPoll,
  },
];
