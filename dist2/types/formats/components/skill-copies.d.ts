import { type Component, type Package } from "./../../contract/package.js";
/** Where every host finds it. */
export declare function usualPathOf({ name }: Component): string;
/** Where the native root has it. A skill that is the whole plugin would have no name there. */
export declare function ownPathOf(skill: Component): string;
/** The folders of the skills that a host finds only when its manifest names them. */
export declare function unusualSkillFolders({ components }: Pick<Package, "components">): string[];
/** As it was written, to lie at `path`, with a word on what the model could not find from there. */
export declare function skillText({ text, body, path: source }: Component, path: string): string;
export declare function isConforming({ frontMatter, description }: Component, path: string): boolean;
/** The same, named after its folder, and with a description of a length that strict hosts take. */
export declare function conformingText(skill: Component, path: string): string;
