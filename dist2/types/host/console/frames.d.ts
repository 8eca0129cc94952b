import type { ServerResponse } from "node:http";
import type { ViewPage } from "./../../contract/status.js";
/** Views that wait for their frame. A frame can read its own address, so that holds no token, and works only once. */
export declare class Frames {
    #private;
    offer(page: ViewPage): string;
    /** False if no view waits there. */
    serve(path: string, response: ServerResponse): boolean;
}
