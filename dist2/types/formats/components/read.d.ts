import type { Issue } from "./../../contract/issue.js";
import { type Component, type ComponentKind } from "./../../contract/package.js";
import type { Field } from "../documents/field.js";
import type { Folder } from "../package/folder.js";
/** Where one host looks for the parts of a package. */
export interface HostLayout {
    components: {
        [Kind in ComponentKind]?: Lookup;
    };
    /** What else it may use, by what people call that. */
    others?: Record<string, Lookup>;
    /** It skips a skill that departs from Agent Skills. Other hosts load any that has a description. */
    strictSkills?: boolean;
    /** It loads a package whose manifest names a missing path. */
    skipsMissing?: boolean;
    /** Its own validator refuses front matter that it cannot parse, and only warns of a missing description. */
    validatesProse?: boolean;
}
interface Lookup {
    at?: string[];
    /** The manifest's key that gives other paths. They replace `at`, except for skills. */
    key?: string;
    /** The names of the files in a folder, at any depth. By default Markdown files, and skills one level down. */
    files?: RegExp;
    /** With no other skill, a SKILL.md at the top makes the package itself one. */
    orTop?: boolean;
}
interface Located {
    kind: ComponentKind;
    path: string;
    /** The name that its place gives it, and the one that the manifest does. */
    usualName?: string;
    name?: string;
}
/** Every component that the layout finds. All else that it finds is left with the folder as unread. */
export declare function readComponents(folder: Folder, manifest: Field | undefined, layout: HostLayout): Component[];
/** A host loads one of the two and says nothing. A build would have to choose, so there it is an error. */
export declare function nameTaken({ kind, name, path, text }: Component, earlier: Component, folder: Folder): Issue;
/** A finding stays an error only where the host would refuse the package for it, or skip the skill. */
export declare function readComponent(folder: Folder, file: Located, layout: Omit<HostLayout, "components">): Component | undefined;
export {};
