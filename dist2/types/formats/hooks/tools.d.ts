import type { BeforeToolEvent, ToolKind } from "./../../contract/hooks.js";
import { type Fields } from "./../../contract/json.js";
import type { HookDialect } from "./dialect.js";
import { type FileChange } from "./patch.js";
/** The host's names for its built-in tools of one kind. */
export declare function toolsOfKind(dialect: HookDialect, kind: ToolKind): string[];
/** Whether a hook with this kind in its `on` can ever run there. */
export declare function seesKind(dialect: HookDialect, kind: ToolKind): boolean;
export declare function declaredIn<Tool>(tools: Record<string, Tool> | undefined, name: string): Tool | undefined;
export declare const COMMAND_MEMBERS: string[];
export declare function shellOf({ shellTools }: HookDialect, tool: string, input: Fields): BeforeToolEvent["shell"];
/** With absolute paths. */
export declare function changesOf({ fileTools, fileNamed }: HookDialect, tool: string, input: Fields, cwd?: string): FileChange[];
/** A member holds one address, or prose with any number of them. */
export declare function urlsOf({ webTools }: HookDialect, tool: string, input: Fields): string[];
