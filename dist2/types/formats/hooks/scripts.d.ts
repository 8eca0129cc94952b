import type { GenerationManifest } from "./../../contract/generation.js";
import type { HostHook } from "./../../contract/package.js";
import type { HostDialect } from "../kit/agent-host.js";
import { type Asked } from "./asking.js";
import { type HookDialect } from "./dialect.js";
export declare const SCRIPT_ENTRY = "lib/script.cjs";
/** Why a host does not run a script hook, as words that follow its name. Undefined when it does. */
export declare function whyNotCarried(hook: HostHook, host: HostDialect): string | undefined;
/** What of tenon's lib/ a generation needs for its script hooks, whether or not it has a program. */
export declare function scriptHookFiles({ scriptHooks }: Pick<GenerationManifest, "scriptHooks">): string[];
export declare function withHome(hook: HostHook): Asked;
/** The host's events on which the script may have to run. */
export declare function scriptEvents(hook: Asked, host: HookDialect): string[];
/** The host's built-in tools that the script's matcher stands for. Undefined when it may also be for others. */
export declare function scriptTools(hook: Asked, host: HookDialect): string[] | undefined;
