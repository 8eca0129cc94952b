import type { ToolResult } from "./../../contract/content.js";
import type { ToolDescription } from "./../../contract/description.js";
import { type Fields } from "./../../contract/json.js";
import type { Health, Session } from "../connection.js";
/**
 * Every page of a list. `key` is the member that holds the entries. 2026-07-28 says that an empty cursor is a cursor
 * like any other; before it, servers that cannot leave a member out end their lists with one.
 */
export declare function listAll(request: Session["request"], method: string, key: string, followsEmptyCursor?: boolean): Promise<Fields[]>;
export declare function toolOf(entry: Fields): ToolDescription;
/** Leaves out what belongs to one revision's framing, such as `resultType`. */
export declare function toolResultOf(reply: unknown): ToolResult;
/** Plain MCP has no health check. A server that answers a probe is alive, even if its answer is a refusal. */
export declare function healthyIfAnswered(probe: Promise<unknown>): Promise<Health>;
