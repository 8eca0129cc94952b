import type { Host } from "../host.js";
import { type Router } from "./request.js";
/** An app that answers every failure as `{error: {code, message, fix}}`. */
export declare function createApp(): Router;
export declare function addHostRoutes(app: Router, host: Host): void;
