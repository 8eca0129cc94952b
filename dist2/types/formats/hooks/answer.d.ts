import type { HookName, HookOutcome } from "./../../contract/hooks.js";
import type { Fields } from "./../../contract/json.js";
import type { HookHost } from "./event.js";
/** What is being answered. `error` is there when the hook failed, and the outcome is then what follows from that. */
interface Question {
    host: HookHost;
    name: HookName;
    payload: Fields;
    warn(message: string): void;
    error?: string;
}
/** An outcome in the host's shape, and within its limits. Whatever the host will not get as it was given is logged. */
export declare function answerTo(question: Question, given: HookOutcome): object;
/** The part of an outcome that the host can act on. A question that it cannot ask is a denial. */
export declare function takenBy({ host, name, warn }: Omit<Question, "payload">, given: HookOutcome): HookOutcome;
export {};
