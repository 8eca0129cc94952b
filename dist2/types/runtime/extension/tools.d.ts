import type { ToolResult } from "./../../contract/content.js";
import type { Channel } from "../context/channel.js";
import { type MaybePromise } from "../maybe-promise.js";
import type { LoadedExtension } from "./extension.js";
/**
 * Validates the input, runs the tool inside the middleware, and encodes what they return. A failure is a TenonError that
 * is safe to send, with the code `tool_not_found`, `insufficient_scope`, `tool_unavailable`, `tool_invalid_input`,
 * `tool_timed_out` or `tool_backend_failed`.
 */
export declare function runTool(extension: LoadedExtension, name: string, input: unknown, channel: Channel): MaybePromise<ToolResult>;
