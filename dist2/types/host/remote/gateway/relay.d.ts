import type { CallOptions } from "./../../../client/connection.js";
import type { Channel } from "./../../../runtime/context/channel.js";
type Start<Result> = (options: CallOptions) => Promise<Result>;
/**
 * Carries calls, and their questions if the client can answer any. On the stateless revision a question ends the client's request,
 * and the answer comes with a new one. The call waits here meanwhile, since not every tool is safe to run again.
 */
export declare class Relay {
    #private;
    /** `subject` tells a repeated request from a new one. */
    call<Result>(subject: () => string, channel: Channel, start: Start<Result>): Promise<Result>;
}
export {};
