import type { Component } from "./../../../contract/package.js";
import { type Rendering, type WriteInput } from "../../package/format.js";
/** Not in commands/ and agents/, where Codex and Cursor would take them for their own. */
export declare const CLAUDE_COMMANDS = "claude/commands";
export declare function claudeAgentPath({ name }: Component): string;
export declare function renderForClaude(component: Component, { manifest }: WriteInput): Rendering;
