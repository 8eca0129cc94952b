import type { Server } from "./../../../contract/package.js";
import type { WriteInput, Written } from "../../package/format.js";
export declare function writeCompozy(input: WriteInput): Written;
export declare function unmetNeed(server: Server): string | undefined;
