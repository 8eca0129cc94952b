import type { Host } from "../host.ts";
import type { App } from "../routes/request.ts";

export function consoleRoutes(_app: App, _host: Host): void {}
