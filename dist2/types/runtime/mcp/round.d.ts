import { type Fields } from "./../../contract/json.js";
import type { ClientMethod } from "../context/channel.js";
import type { Caller } from "../context/types.js";
import type { Incoming } from "../rpc/peer.js";
import type { Service } from "./service.js";
export declare const IS_ANSWER: Record<ClientMethod, (answer: Fields) => boolean>;
/**
 * One run of a handler on the stateless revision. A question that has been answered returns at once. One that has not
 * ends the round, and the handler is left waiting for good: a rejection would send it down its error path, to act on an
 * answer that nobody gave.
 */
export declare class Round {
    #private;
    /** What to send in place of a result, once the round has been cut short. */
    interim: Fields | undefined;
    constructor(service: Service, method: string, params: Fields, request: Incoming, caller: Caller | undefined);
    /** The handler's result, unless a question ends the round first. */
    race(work: Promise<Fields>): Promise<Fields>;
    /** The answer that the client has given to this request, or else the way to ask for one. */
    answer(method: ClientMethod, params: Fields, chosenKey?: string): {
        value?: Fields;
        ask(): Promise<never>;
    };
}
