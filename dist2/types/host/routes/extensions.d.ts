import type { Host } from "../host.js";
import { type Router } from "./request.js";
export declare function extensionRoutes(app: Router, host: Host): void;
