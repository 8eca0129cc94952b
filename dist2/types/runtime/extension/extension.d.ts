import { TenonError } from "./../../contract/error.js";
import { type Fields, type JsonSchema } from "./../../contract/json.js";
import { CallContext } from "../context/call-context.js";
import { ChangeFeed, type Channel } from "../context/channel.js";
import { Environment, type EnvironmentOptions } from "../context/environment.js";
import { type Definition } from "../definition.js";
import { type Schema, type Validate } from "../values/schema.js";
/** What only some extensions need. A generation loads each from lib/ when it is first used. */
export interface Parts {
    compileJsonSchema(schema: JsonSchema): Validate;
    /** Makes `ctx.host`. */
    hostClient(permissions: readonly string[], channel: Channel): unknown;
    /** The handler of a request that a host with a Host API adds to MCP. Throws if there is none. */
    surfaceWork(definition: Definition, method: string, params: Fields): (ctx: unknown) => Promise<Fields>;
}
/** A loaded definition, ready to be called through any dialect. */
export declare class LoadedExtension {
    #private;
    readonly definition: Definition;
    readonly environment: Environment;
    readonly changes: ChangeFeed;
    readonly parts: Parts;
    constructor(definition: Definition, { environment, changes, parts }: Pick<LoadedExtension, "environment" | "changes" | "parts">);
    /** The `ctx` of one call. Its signal also fires with `deadline`. */
    context(channel: Channel, deadline?: AbortSignal): CallContext;
    hostClient(channel: Channel): unknown;
    /** Runs the author's `onStart`, once. Nothing waits for it. */
    start(channel: Channel): Promise<void>;
    validator(schema: Schema): Validate;
    /** Logs what the author's code threw, and returns it as an error that is safe to send. */
    failure(subject: string, thrown: unknown, channel: Channel): TenonError;
}
/** Runs a definition that was imported, not built. */
export declare function inProcess(definition: Definition, parts: Parts, options: Omit<EnvironmentOptions, "name" | "settings">): LoadedExtension;
/** JavaScript can throw any value. */
export declare function textOfThrown(thrown: unknown): string;
