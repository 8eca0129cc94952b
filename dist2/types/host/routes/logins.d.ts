import type { Host } from "../host.js";
import { type Router } from "./request.js";
/** `tenon login` speaks to the issuer and stores the tokens itself, so none passes through a route. */
export declare function loginRoutes(app: Router, host: Host): void;
