import type { ResourceContents } from "./../../contract/content.js";
import type { ResourceDescription } from "./../../contract/description.js";
import { type Definition } from "../definition.js";
/** A fixed address wins over a template, and an earlier template over a later one. */
export declare function readResource(definition: Definition, uri: string, ctx: unknown): Promise<ResourceContents[] | undefined>;
/** The resources that the templates list as existing now. */
export declare function listInstances(definition: Definition, ctx: unknown): Promise<ResourceDescription[]>;
/**
 * The variables of `uri`, if it fits the template. A `{name}` stays within one path segment, and `{+name}` may span
 * several. Each takes the text up to the literal that follows it, so no address can make the match backtrack.
 */
export declare function matchUriTemplate(template: string, uri: string): Record<string, string> | undefined;
