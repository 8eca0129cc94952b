import type * as Crypto from "node:crypto";
import type * as Fs from "node:fs";
import type * as Path from "node:path";
export declare const fs: typeof Fs;
export declare const path: typeof Path;
export declare function crypto(): typeof Crypto;
export declare function sha256(text: string): string;
/** Takes the same time wherever the two differ, and whatever their lengths. */
export declare function isSameSecret(given: string, expected: string): boolean;
