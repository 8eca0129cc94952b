import type { HostHook } from "./../../contract/package.js";
import type { Field } from "../documents/field.js";
import type { HookHost } from "../hooks/event.js";
import type { Folder } from "../package/folder.js";
import { type RootRule } from "./read-servers.js";
/** The command hooks of objects keyed by event, with or without the inner `hooks` list. */
export declare function readHooks(folder: Folder, sections: Field[], host: HookHost, events: readonly string[], rule: RootRule, otherKeys?: string[]): HostHook[];
/** The `hooks` of a file that a package need not have. */
export declare function hooksFile(folder: Folder, path: string): Field[];
/** The host's names for the portable events, and its `further` ones, which stand between spaces. */
export declare function knownEvents(host: HookHost, further: string): string[];
export declare function hookOn(host: HookHost, event: string): Pick<HostHook, "kind" | "dialect" | "event" | "on">;
/** A warning only, since hosts add events. */
export declare function checkEvent(field: Field, event: string, events: readonly string[], title: string): void;
/** A later release may have built the generation, with an event that this one does not have. */
export declare function checkBuiltEvent(field: Field, events: readonly string[], failsClosed: Field): void;
