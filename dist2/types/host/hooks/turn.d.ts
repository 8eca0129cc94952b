import { type HookName } from "./../../contract/hooks.js";
import { type Fields } from "./../../contract/json.js";
import type { Moment } from "./chain.js";
import type { HookEngine } from "./hooks.js";
import type { HookRun, Interception, Stage } from "./stages.js";
/** The hooks of a model's turn, for whoever runs the model: an embedding agent, or a person at `tenon hook fire`. */
export declare class Turns {
    #private;
    constructor(hooks: HookEngine);
    intercept(stage: Stage, params: Fields, moment: Moment): Promise<Interception<Fields>>;
    /** Resolves when every observer has been told, and every action has finished or failed. */
    emit(name: string, payload: Fields, moment: Moment): Promise<HookRun[]>;
    /** One portable event by itself. `params` is what the hooks asked for together. */
    fire(point: HookName, given: Fields, moment: Moment): Promise<Interception<Fields>>;
}
