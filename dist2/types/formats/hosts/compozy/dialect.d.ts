import type { HookHost } from "../../hooks/event.js";
export declare const compozyDialect: HookHost;
/** In place of a host's name in a hook's arguments: what follows is the name of an event hook. */
export declare const EVENT_HOOK = "compozy-event";
