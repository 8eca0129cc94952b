import type { ToolResult } from "./../../contract/content.js";
import { type Fields } from "./../../contract/json.js";
import { type MaybePromise } from "../maybe-promise.js";
import type { McpChannel } from "./channel.js";
import type { Catalogue, Service } from "./service.js";
import type { CreatedTask } from "./tasks.js";
export declare const CATALOGUES: ReadonlyMap<string, Catalogue>;
/** Throws unless the service has the capability that the method belongs to. */
export declare function requireOffered({ greeting }: Service, method: string): void;
export declare function textParam(params: Fields, name: string): string;
/** The JSON text of the list's one member, such as `"tools":[…]`. */
export declare function listMember(service: Service, catalogue: Catalogue, params: Fields, channel: McpChannel): MaybePromise<string>;
export declare function serveCall(service: Service, params: Fields, channel: McpChannel): MaybePromise<ToolResult | CreatedTask>;
/** Bad arguments are a result too, on every revision: the model can read that, and try again. */
export declare function failedResult(error: unknown): ToolResult;
export declare function serveResourceRead(service: Service, params: Fields, channel: McpChannel): Promise<Fields>;
export declare function getPrompt(service: Service, params: Fields, channel: McpChannel): Promise<Fields>;
export declare function complete(service: Service, params: Fields, channel: McpChannel): Promise<Fields>;
export declare function withInstructions(service: Service, greeting: Fields): MaybePromise<Fields>;
