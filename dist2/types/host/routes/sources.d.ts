import type { Host } from "../host.js";
import { type Router } from "./request.js";
export declare function linkRoutes(app: Router, host: Host): void;
export declare function approvalRoutes(app: Router, host: Host): void;
