type HeaderValues = Record<string, string>;
export interface HttpRequest {
    method: string;
    /** The path and the query. */
    target: string;
    /** `name` is in lower case. */
    header(name: string): string | undefined;
    /** Undefined when the body is longer than `limit` bytes. */
    body(limit: number): Promise<string | undefined>;
}
export interface HttpResponse {
    /** Sent with whichever of `send` and `open` comes. */
    readonly headers: HeaderValues;
    send(status: number, body?: string): void;
    /** Starts a response of status 200 whose body follows. */
    open(): void;
    write(text: string): void;
    end(): void;
    /** Calls `listener` once, if the client goes away before the response is complete. */
    onAbort(listener: () => void): void;
}
/** Where RFC 9728 puts a resource's metadata. The resource's own path may follow. */
export declare const METADATA_PATH = "/.well-known/oauth-protected-resource";
export declare function sendJson(response: HttpResponse, status: number, json: string): void;
export declare function refuse(response: HttpResponse, status: number, message: string, code?: number): undefined;
/** Server-sent events. The response starts with the first event, so until then it can still be a plain one. */
export declare class EventStream {
    #private;
    isOpen: boolean;
    constructor(response: HttpResponse);
    send(data: string, event?: string): void;
    /** Starts the response, if nothing else has. */
    ping(): void;
    keepAlive(): void;
    end(): void;
}
export interface Posted {
    message: unknown;
    text: string;
}
/** The JSON in a POST. Undefined when there is none, and then the request has been answered. */
export declare function readMessage(request: HttpRequest, response: HttpResponse): Promise<Posted | undefined>;
export {};
