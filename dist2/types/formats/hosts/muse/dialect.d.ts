import type { HookHost } from "../../hooks/event.js";
/** The id of the extension's own server. It is short because it goes into every tool's name. */
export declare const MUSE_SERVER = "main";
export declare const museDialect: HookHost;
