import type { Provide } from "./../../contract/description.js";
import type { Fields } from "./../../contract/json.js";
import type { Core } from "../core/core.js";
import type { Instance } from "../core/instance.js";
import type { Scope } from "../core/source.js";
import { Params } from "./host-api/params.js";
/** Who wants an answer from a provide surface: the operator, or an instance through the Host API. */
export interface Asker extends Scope {
    instance?: Instance;
    signal?: AbortSignal;
}
/** The enabled instances that declare a surface, running or not: the workspace's own first, then by name. */
export declare function providersOf(core: Core, scope: Scope, provide: Provide): Instance[];
export interface ProviderRequest<Answer> {
    method: string;
    params: Fields;
    /** Checks the answer. What it throws is the provider's fault. */
    read(answer: Params): Answer;
    signal?: AbortSignal;
}
/** Makes one request of an instance's own program, under the host's deadline. Its errors are redacted. */
export declare function askProvider<Answer>(core: Core, instance: Instance, { method, params, read, signal }: ProviderRequest<Answer>): Promise<Answer>;
