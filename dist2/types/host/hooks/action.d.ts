import type { McpActionHook } from "./../../contract/package.js";
import { type Codec } from "./chain.js";
/** A call to one of the plugin's own servers. */
export declare function actionCodec(hook: McpActionHook): Codec;
