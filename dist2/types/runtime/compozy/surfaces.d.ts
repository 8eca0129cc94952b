import { type Fields } from "./../../contract/json.js";
import type { CompozyKeys } from "./definition.js";
type Surfaces = CompozyKeys<unknown> & {
    name: string;
};
type Work = (ctx: unknown) => Promise<Fields>;
/** The memory backend, model source or watch source that answers a request. A bad one is refused before any runs. */
export declare function surfaceWork({ name, memoryBackend, modelSource, watchSources }: Surfaces, method: string, params: Fields): Work;
export {};
