import { type Target } from "../../package/format.js";
export declare const agentPlugins: Target;
