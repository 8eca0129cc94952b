import { TenonError } from "./../../contract/error.js";
import { type GitHubEndpoint } from "./endpoint.js";
import { type ApiReply, type ApiRequest } from "./exchange.js";
export interface ApiOptions {
    onProgress?(text: string): void;
    wait?(milliseconds: number): Promise<void>;
}
/** Requests to one GitHub, with retries, rate limits and paging. */
export declare class Api {
    #private;
    readonly endpoint: GitHubEndpoint;
    readonly report: (text: string) => void;
    readonly wait: (milliseconds: number) => Promise<void>;
    constructor(endpoint: GitHubEndpoint, { onProgress, wait }?: ApiOptions);
    json(method: ApiRequest["method"], path: string, fields?: object): Promise<unknown>;
    list(path: string): Promise<unknown[]>;
    /** A POST that may have arrived is not sent again: its caller must read what came of it. */
    send(request: ApiRequest, origin?: string): Promise<ApiReply>;
}
/** Any other request that fails this way has had its retries already. */
export declare function isUnansweredPost(error: unknown): boolean;
/** For `catch`: a thing that is not there becomes undefined. */
export declare function unlessMissing(error: unknown): undefined;
export declare function unexpectedReply(expected: string): TenonError;
export declare function parsedBody({ body }: ApiReply): unknown;
/** Doubles with each attempt, from 0. The jitter keeps two racing runs from staying in step. */
export declare function backoffMs(attempt: number): number;
