// The script hooks of a plugin that was built as it is. Their own host runs them itself; any other runs lib/script.cjs.
import type { GenerationManifest } from "@tenon/contract/generation";
import type { FileAction } from "@tenon/contract/hooks";
import type { HostHook } from "@tenon/contract/package";
import type { HostDialect } from "../kit/agent-host.ts";
import { type Asked, fits, isForMcpAlone, namesOf, resultsHeard } from "./asking.ts";
import { eventsFor, type HookDialect } from "./dialect.ts";
import { SCRIPT_HOMES } from "./script-homes.ts";
import { fileToolFor } from "./translate.ts";

export const SCRIPT_ENTRY = "lib/script.cjs";

/** Why a host does not run a script hook, as words that follow its name. Undefined when it does. */
export function whyNotCarried(hook: HostHook, host: HostDialect): string | undefined {
  const asked = withHome(hook);
  const home = asked.home?.title ?? hook.dialect;
  if (hook.dialect === host.id) return undefined;
  if (!host.hooks) return "has no hooks";
  if (!asked.home) return `cannot run a hook that was written for ${home}`;
  if (scriptEvents(asked, host.hooks).length === 0) return `has no event like ${hook.event}`;
  if (hook.condition) return `cannot check the condition ${hook.condition}, which only ${home} understands`;
  return scriptTools(asked, host.hooks)?.length === 0
    ? `has no known tool that "${hook.matcher}" stands for`
    : undefined;
}

/** The parts of tenon's lib/ that only hooks need. Each serves the host that it is named after. */
export const HOOK_RELAYS: string[] = ["lib/opencode.cjs", "lib/picoclaw.cjs"];

/** What of tenon's lib/ a generation needs for its script hooks, whether or not it has a program. */
export function scriptHookFiles({ scriptHooks = [] }: Pick<GenerationManifest, "scriptHooks">): string[] {
  return scriptHooks.some(({ on }) => on) ? [SCRIPT_ENTRY, ...HOOK_RELAYS] : [];
}

export function withHome(hook: HostHook): Asked {
  return { ...hook, home: SCRIPT_HOMES.find(({ id }) => id === hook.dialect) };
}

/** The host's events on which the script may have to run. */
export function scriptEvents(hook: Asked, host: HookDialect): string[] {
  const events = hook.on ? eventsFor(host, hook.on) : [];
  const [result, other] = resultsHeard(hook);
  if (hook.on !== "afterTool" || other) return events;
  if (result === "success") return events.slice(0, 1);
  return host.hidesFailure ? [] : events.slice(-1);
}

const PATCH_ACTIONS: FileAction[] = ["write", "edit", "delete"];

/** The host's built-in tools that the script's matcher stands for. Undefined when it may also be for others. */
export function scriptTools(hook: Asked, host: HookDialect): string[] | undefined {
  const { home, matcher, on } = hook;
  const isAboutTools = on === "beforeTool" || on === "afterTool";
  if (!home || !isAboutTools || !matcher || isForMcpAlone(hook)) return undefined;
  // Where nothing marks the name of an MCP server's tool, any pattern may be for one.
  const mayBeMcp = home.hooks.mcpName?.startsWith("{server}") ? /[^\w|^$()]/ : /mcp|\.[*+]|\\w/i;
  if (matcher === "*" || mayBeMcp.test(matcher)) return undefined;
  const { shellTools, fileTools = {}, webTools = {} } = host;
  const counterparts = [
    ...shellTools.map((tool) => [tool, home.hooks.shellTools[0]]),
    ...Object.keys(webTools).map((tool) => [tool, Object.keys(home.hooks.webTools ?? {})[0]]),
    ...Object.entries(fileTools).flatMap(([tool, declared]) =>
      (declared.patch ? PATCH_ACTIONS : [declared.action]).map((action) => [
        tool,
        fileToolFor(home.hooks, { ...declared, action })?.[0],
      ]),
    ),
  ];
  return counterparts.flatMap(([tool = "", seen]) =>
    fits(matcher, [tool, ...namesOf(hook, seen ?? tool)]) ? tool : [],
  );
}
