import type { BuildResult } from "@tenon/build/pipeline/builder";
import type { ExtensionStatus } from "@tenon/contract/status";
import { daemonFor, extensionRoute, type ScopeFlags, workspaceOption } from "../../daemon.ts";
import { count, renderIssues, shortHash, table } from "../../output/human.ts";
import { bold, cyan, dim, green, yellow } from "../../output/style.ts";
import { usageError, type Verb } from "../../verb.ts";
import { type BuildFlags, buildOptions, buildOptionsFrom } from "../authoring/build-flags.ts";
import { openConsole } from "../console/open.ts";
import { pluginReload } from "../plugins/reload.ts";

export interface DevFlags extends ScopeFlags, BuildFlags {
  watch?: boolean;
  poll?: boolean;
  ui?: boolean;
  compozy?: boolean;
}

const SURFACE_TRIALS: Record<string, string> = {
  "memory.backend": "tenon memory store <key> <content>",
  "model.source": "tenon model list",
  "loop.watch_source": "tenon watch list",
};

const dirArgument = { "[dir]": "The project (default: the current folder)" };

export const dev: Verb<DevFlags> = {
  name: "dev",
  summary: "Build a project and link it to the workspace",
  arguments: dirArgument,
  options: {
    "-w, --watch": "Rebuild and swap on every save, and show the extension's log",
    "--poll": "With --watch, look for changes every watch_interval instead of waiting for events",
    "--ui": "Open the browser page",
    "--compozy": "Also link each generation into the running Compozy daemon",
    ...buildOptions,
    ...workspaceOption,
  },
  examples: ["tenon dev hello", "tenon dev --watch --ui"],
  async run([dir = "."], flags, terminal) {
    if (flags.poll && !flags.watch) throw usageError("--poll only has a meaning with --watch.", "Add --watch.");
    const options = { ...buildOptionsFrom(flags), dir };
    const { DevSession } = await import("./dev-session.ts");
    const session = await DevSession.open(dir, flags);
    if (flags.ui) terminal.progress((await openConsole(session.daemon, { open: true })).human);
    if (flags.watch) return (await import("./dev-watch.ts")).watchProject(session, options, flags, terminal);
    const built = await (await import("@tenon/build/pipeline/builder")).build({ ...options, signal: terminal.signal });
    terminal.progress(renderWarnings(built));
    const { extension: status } = await session.link(built);
    if (flags.compozy) await session.linkIntoCompozy(built);
    const isForAgents = Boolean(status.tools ?? status.skills);
    const next = [
      [trialOf(status), "Try it"],
      ...(isForAgents ? [["tenon connect <host>", "Give it to your agent"]] : []),
      [`tenon dev ${dir === "." ? "" : `${dir} `}--watch`, "Edit it live"],
    ];
    const hints = table(next.map(([command = "", purpose = ""]) => [purpose, cyan(command)]));
    return {
      data: status,
      human: `${renderLinked("Linked", status, flags.compozy ? ", also in Compozy" : "")}\n\n${hints}`,
    };
  },
};

export const reload: Verb<DevFlags> = {
  name: "reload",
  summary: "Build a linked project again and swap the new generation in",
  arguments: { "<name>": "The extension's name", "[dir]": "The project (default: the one that is linked)" },
  options: { ...buildOptions, ...workspaceOption },
  examples: ["tenon reload hello"],
  async run([name, dir], flags, terminal) {
    const options = buildOptionsFrom(flags);
    const { extension } = await (await daemonFor(flags)).request<{ extension: ExtensionStatus }>(
      "GET",
      extensionRoute(name, "/status"),
    );
    if (extension.source === "plugin") return pluginReload.run([extension.name], flags, terminal);
    const { DevSession } = await import("./dev-session.ts");
    const session = await DevSession.reopen(extension, dir);
    const { build } = await import("@tenon/build/pipeline/builder");
    const built = await build({ ...options, dir: session.origin, signal: terminal.signal }).catch(
      async (error: unknown) => {
        await session.reportFailure(error);
        throw error;
      },
    );
    terminal.progress(renderIssues(built.issues));
    const { extension: status } = await session.link(built, extensionRoute(name, "/reload"));
    return { data: status, human: renderLinked("Reloaded", status) };
  },
};

const HOOKS_NOT_PASSED_ON =
  "A link does not put hooks into your agent. For that, run `tenon build` and the install line that it prints.";

/** The build's findings, and that a linked guard does not guard the agent. */
export function renderWarnings({ issues, manifest }: BuildResult): string {
  return [renderIssues(issues), manifest.hooks.length > 0 && yellow(HOOKS_NOT_PASSED_ON)].filter(Boolean).join("\n");
}

/** A command that shows the extension at work. */
function trialOf({ tools: [tool] = [], capabilities = [] }: ExtensionStatus): string {
  if (tool) return `tenon tool invoke ${tool} --input '{…}'`;
  return capabilities.map((provide) => SURFACE_TRIALS[provide]).find(Boolean) ?? "tenon resource list";
}

export function renderLinked(verb: string, status: ExtensionStatus, note: string = ""): string {
  const { name, version, tools = [], generation_hash = "", missing_env = [] } = status;
  const line = `${green(verb)} ${bold(name)} ${version}  ${dim(`${count(tools.length, "tool")}, generation ${shortHash(generation_hash)}${note}`)}`;
  const missing = missing_env.map(
    (setting) => `${yellow(`${setting} is not set:`)} tenon secrets set ${name} --env ${setting}`,
  );
  const disabled = status.state === "disabled" ? [`${yellow("It is disabled:")} tenon enable ${name}`] : [];
  return [line, ...disabled, ...missing].join("\n");
}
