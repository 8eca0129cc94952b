import type { Connection, ConnectOptions, ConnectTarget } from "./connection.js";
/**
 * Starts a server or reaches a remote one, and resolves once it has proved itself: it has listed its tools and, if it
 * is a tenon program, loaded the author's code. A failure is a TenonError, and leaves nothing running.
 */
export declare function connect(target: ConnectTarget, options?: ConnectOptions): Promise<Connection>;
