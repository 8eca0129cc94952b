import type { Host } from "../host.js";
import { type Router } from "./request.js";
export declare function secretRoutes(app: Router, { core: { registry, home } }: Host): void;
