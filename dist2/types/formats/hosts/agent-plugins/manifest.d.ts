import type { Identity } from "./../../../contract/description.js";
import type { Package } from "./../../../contract/package.js";
import type { Field } from "../../documents/field.js";
import type { Folder } from "../../package/folder.js";
export declare const PLUGIN_MANIFEST = "plugin.json";
export declare const PLUGIN_NAME_RULE = "1 to 64 characters: lower-case letters and digits, with single hyphens or dots between them";
export declare function schemaUrl(file: "plugin" | "mcp"): string;
export declare function isPluginName(name: string): boolean;
/** Whether a file declares the one version that we know. The URL is only a name: it is never fetched. */
export declare function checkSchema(document: Field, file: "plugin" | "mcp"): boolean;
/** Undefined when the plugin is rejected. Versions, URLs, addresses and licences may have any form. */
export declare function readIdentity(manifest: Field): Pick<Package, "name" | "version" | "description"> | undefined;
export declare function pluginManifest(identity: Identity): object;
/** Antigravity's manifest has the same name, and it also takes one of Agent Plugins. */
export declare function isAntigravitys(folder: Folder): boolean;
