import type { HostHook } from "./../../contract/package.js";
import { type Codec, type Happening } from "./chain.js";
/** A generation's own hook, or a command hook that was written for an agent host. `owner` is its package's name. */
export declare function commandCodec(hook: HostHook, owner: string): Codec;
/** Whether the call is of a kind that a generation's hook names in its `on`. */
export declare function isForCall({ toolKinds }: Pick<HostHook, "toolKinds">, happening: Happening, owner: string): boolean;
