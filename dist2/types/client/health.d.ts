import type { Health } from "./connection.js";
/** Reads the result of `health_check`. */
export declare function healthOf(result: unknown): Health;
