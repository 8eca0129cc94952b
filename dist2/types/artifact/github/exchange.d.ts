export interface ApiRequest {
    method: "GET" | "POST" | "PATCH" | "DELETE";
    url: URL;
    accept?: string;
    body?: {
        type: string;
        bytes: Uint8Array;
    };
}
export interface ApiReply {
    status: number;
    headers: Headers;
    body: Buffer;
}
/**
 * One request with its redirects, read to the end. The token goes to `origin` alone,
 * and no longer even there once a redirect has led elsewhere.
 */
export declare function exchange(request: ApiRequest, credential?: {
    token: string;
    origin: string;
}): Promise<ApiReply>;
