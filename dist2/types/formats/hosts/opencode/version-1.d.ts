import type { AskHook } from "../../hooks/dialect.js";
/** The portable hooks as opencode 1's plugin handlers. A handler refuses by throwing, and changes by mutating. */
export declare function opencodeHandlers(ask: AskHook, cwd: string): object;
