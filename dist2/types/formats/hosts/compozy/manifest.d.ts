import { type Description } from "./../../../contract/description.js";
import type { PatchHook, Server } from "./../../../contract/package.js";
import type { Field } from "../../documents/field.js";
export declare const COMPOZY_MANIFEST = "extension.toml";
export interface Manifest {
    declared: Description;
    /** The extension's own program, if it has one, is first. */
    servers: Server[];
    hooks: PatchHook[];
}
/** Everything in extension.toml or extension.json but the files that it names. */
export declare function readManifest(manifest: Field): Manifest;
