import type { ToolResult } from "./../../contract/content.js";
import { type Fields } from "./../../contract/json.js";
import { RpcError } from "../rpc/error.js";
import type { Cancellation } from "../rpc/message.js";
export declare const COMPOZY_CANCELLATION: Cancellation;
/** Compozy's errors have a fixed message, and say why in `data.error`. */
export declare function badParams(error: string, more?: Fields): RpcError;
export declare function capabilityDenied(method: string, granted: readonly string[]): RpcError;
export declare function noSuchMethod(method: string): RpcError;
/** The wire's message is only a class, such as "Unavailable"; the cause is in its data. */
export declare function explained(method: string, error: unknown): unknown;
/** A result in Compozy's shape. The host fills in the size and the duration. */
export declare function wireResultOf({ content, structuredContent }: ToolResult): Fields;
