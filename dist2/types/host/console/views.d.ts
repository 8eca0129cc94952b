import type { ViewPage } from "./../../contract/status.js";
import type { CatalogEntry } from "../catalog/catalog.js";
import type { CallingClient } from "../catalog/dispatch.js";
import type { Scope } from "../core/source.js";
import type { Host } from "../host.js";
export declare function viewPageOf({ tool, instance, supervisor }: CatalogEntry, caller: CallingClient): Promise<ViewPage>;
/** The id of the tool that a view means by `name`. It is one of its own extension's, and not for the model alone. */
export declare function toolForView(host: Host, { instance, supervisor }: CatalogEntry, name: string, scope: Scope): string;
