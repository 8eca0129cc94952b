import type { HookHost } from "../../hooks/event.js";
export declare const vscodeDialect: HookHost;
