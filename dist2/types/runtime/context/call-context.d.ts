import { type Schema, type Validate } from "../values/schema.js";
import { SharedContext } from "./base-context.js";
import { type ChangeFeed, type Channel } from "./channel.js";
import type { Environment } from "./environment.js";
import type { AskOptions, Conversation, Elicited } from "./types.js";
interface Owner {
    readonly environment: Environment;
    readonly changes: ChangeFeed;
    validator(schema: Schema): Validate;
    hostClient(channel: Channel): unknown;
}
type ElicitRequest = {
    message: string;
} & ({
    requestedSchema: Schema;
} | {
    url: string;
});
/** The `ctx` of a tool, a resource, a prompt or a provide surface. */
export declare class CallContext extends SharedContext implements Conversation {
    #private;
    constructor(owner: Owner, channel: Channel, deadline?: AbortSignal);
    get caller(): Conversation["caller"];
    get progress(): Conversation["progress"];
    get ask(): Conversation["ask"];
    get elicit(): (request: ElicitRequest, options?: AskOptions) => Promise<Elicited<unknown>>;
    get sample(): Conversation["sample"];
    get roots(): Conversation["roots"];
    get supports(): Conversation["supports"];
    get changed(): Conversation["changed"];
    get host(): unknown;
}
export {};
