export declare const PARSE_ERROR = -32700;
export declare const INVALID_REQUEST = -32600;
export declare const METHOD_NOT_FOUND = -32601;
export declare const INVALID_PARAMS = -32602;
export declare const INTERNAL_ERROR = -32603;
/** The `error` member of a response. */
export interface WireError {
    code: number;
    message: string;
    data?: unknown;
}
/** A JSON-RPC error: thrown by a handler to send one, and by `request` when the other side sent one. */
export declare class RpcError extends Error {
    readonly name = "RpcError";
    readonly code: number;
    readonly data: unknown;
    constructor(code: number, message: string, data?: unknown);
}
/** Matches by name, since each bundle has its own copy of the class. */
export declare function isRpcError(error: unknown): error is RpcError;
export declare function methodNotFound(method: string): RpcError;
export declare function invalidParams(message: string, data?: unknown): RpcError;
export declare function toWireError(error: unknown): WireError;
export declare function fromWireError(error: unknown): RpcError;
