import type { Variables } from "./variables.js";
/** `powershell` is the version 5 that comes with Windows, and `pwsh` is 7.3 or later. */
export declare const SHELLS: readonly ["posix", "cmd", "powershell", "pwsh"];
export type Shell = (typeof SHELLS)[number];
/** By what each shell leaves in the environment. A daemon and a browser can tell only the platform. */
export declare function userShell(platform?: string | undefined, env?: Variables): Shell;
/** `text` as one word of a command. */
export declare function shellWord(text: string, shell?: Shell): string;
/** A program and its arguments, as they would be typed. */
export declare function commandLine({ command, args }: {
    command: string;
    args: readonly string[];
}, shell?: Shell): string;
/** One line that runs the second command if the first succeeded. */
export declare function andThen(first: string, second: string, shell?: Shell): string;
export declare function withRemark(command: string, remark: string, shell?: Shell): string;
/** How to set a variable, and the word that stands for it. A path may follow that word. */
export declare function shellVariable(name: string, value: string, shell?: Shell): {
    set: string;
    word: string;
};
/** Copies what is in `from`, which is quoted already, to a folder under the home that needs no quotes. */
export declare function copyIntoHome(from: string, to: string, shell?: Shell): string;
/** One of tenon's own examples, which are written for a POSIX shell with at most `'…'`, `&&` and `< file`. */
export declare function example(line: string, shell?: Shell): string;
