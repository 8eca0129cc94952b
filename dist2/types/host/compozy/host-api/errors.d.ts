import { RpcError } from "./../../../runtime/rpc/error.js";
declare const phrases: {
    403: string;
    409: string;
    413: string;
};
export declare function unavailable(error: string): RpcError;
export declare function notFound(resource: string, id: unknown, error: string): RpcError;
/** The resource methods fail with HTTP's codes. */
export declare function refusal(code: keyof typeof phrases, error: string): RpcError;
/** The cause in words, which Compozy's errors keep in their data. */
export declare function causeOf(error: unknown): string;
export {};
