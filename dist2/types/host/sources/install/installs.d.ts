import type { Provenance } from "./../../../artifact/sources/source.js";
import { TenonError } from "./../../../contract/error.js";
import type { Package } from "./../../../contract/package.js";
import type { Core } from "../../core/core.js";
import type { HostedExtension } from "../../core/extension.js";
import type { Release } from "../../core/source.js";
import { Install } from "./install.js";
import { type Version } from "./record.js";
/** Files that a command has fetched into staging. It does the fetching, so the daemon never holds a token. */
export interface Delivery {
    pkg: Package;
    release: Release;
    version: Version;
    dir: string;
    /** The install that the user named as the one that these files update. */
    updates?: string;
}
/** Every installed extension. */
export declare class Installs {
    #private;
    constructor(core: Core);
    all(): Install[];
    find(name: string): Install | undefined;
    /** A running program loads files late, so checking them at its start is not enough. */
    stopIfAltered(extension: HostedExtension): TenonError | undefined;
    /** Checks and reads staged files, and refuses them if their name belongs to another source. */
    read(staged: string, { updates, ...provenance }: Provenance & Pick<Delivery, "updates">): Delivery;
    /** Nothing that it takes in runs before it is approved. */
    receive({ pkg: { name }, version, dir: staged, updates }: Delivery): Promise<Install>;
}
