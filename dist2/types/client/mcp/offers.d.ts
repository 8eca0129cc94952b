import type { ToolDescription } from "./../../contract/description.js";
import type { Fields } from "./../../contract/json.js";
import { ChangeFeed } from "./../../runtime/context/channel.js";
import type { Catalogue } from "./../../runtime/mcp/service.js";
import type { Offers, Session } from "../connection.js";
/** How a transport reaches its server. */
export interface ServerLine {
    request: Session["request"];
    call: Offers["call"];
    /** Opens a `subscriptions/listen` that lasts until `signal` fires. */
    listen(filter: Fields, signal?: AbortSignal): Promise<unknown>;
}
/** What an MCP server offers, on any transport and revision. Its tools are kept current as it announces changes. */
export declare class McpOffers implements Offers {
    #private;
    tools: ToolDescription[];
    readonly changes: ChangeFeed;
    readonly call: Offers["call"];
    constructor(line: ServerLine, onToolsChanged?: () => void);
    /** Some servers have tools and do not say so; one that neither says so nor lists them has none. */
    start(capabilities: Fields, isModern: boolean): Promise<void>;
    list(catalogue: Catalogue, signal?: AbortSignal): Promise<Fields[]>;
    subscribe(uri: string, signal: AbortSignal): Promise<void>;
    /** After `start` on a new session, whose lists may differ. */
    renewed(): void;
    /** Takes any of the server's notifications. */
    notified(method: string, { uri }?: Fields): void;
}
export declare function listMethod(catalogue: Catalogue): string;
