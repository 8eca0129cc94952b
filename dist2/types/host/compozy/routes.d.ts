import type { Host } from "../host.js";
import { type Router } from "../routes/request.js";
export declare function compozyRoutes(app: Router, host: Host): void;
