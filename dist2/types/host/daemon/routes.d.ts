import type { Host } from "../host.js";
import { type Router } from "../routes/request.js";
interface Controls {
    stop(): void;
    refreshConfig(): Promise<void>;
    refreshConnections(): void;
}
/** The routes about the daemon itself. None of them starts an extension. */
export declare function daemonRoutes(app: Router, host: Host, { stop, refreshConfig, refreshConnections }: Controls): void;
export {};
