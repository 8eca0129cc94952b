import { type Component } from "./../../../contract/package.js";
import { type Rendering } from "../../package/format.js";
export declare function museCommandPath({ name }: Component): string;
export declare function renderForMuse(component: Component): Rendering | undefined;
export declare function adoptFromMuse(command: Component): Component;
/** Muse Code is strict, and shares its root with hosts that are not, so it has a copy of each skill that needs mending. */
export declare function museSkills(components: Component[]): {
    entries: object[];
    files: Record<string, string>;
};
