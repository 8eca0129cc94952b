import type { Package } from "./../../../contract/package.js";
import type { Tools } from "../../catalog/tools.js";
import type { Core } from "../../core/core.js";
import type { Instance } from "../../core/instance.js";
import type { HostApiSession } from "../../core/launcher.js";
import type { Memory } from "../memory/memory.js";
import type { ModelCatalog } from "../models/catalog.js";
import type { Published } from "../resources/published.js";
import type { HostApiOptions } from "./options.js";
/** What answers the Host API. */
interface Services {
    core: Core;
    tools: Tools;
    memory: Memory;
    models: ModelCatalog;
    published: Published;
    options: HostApiOptions;
    startedAt: number;
}
/** The Host API for one launch of an instance's program: each call is checked, counted, then served. */
export declare function openSession(compozy: Services, instance: Instance, pkg: Package): HostApiSession;
export {};
