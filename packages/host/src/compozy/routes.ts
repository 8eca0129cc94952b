import type { Host } from "../host.ts";
import type { App } from "../routes/request.ts";

export function compozyRoutes(_app: App, _host: Host): void {}
