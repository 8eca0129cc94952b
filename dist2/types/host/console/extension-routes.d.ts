import type { Host } from "../host.js";
import { type Router } from "../routes/request.js";
/** What the page shows of one extension beyond its status. */
export declare function wholeExtensionRoutes(app: Router, host: Host): void;
