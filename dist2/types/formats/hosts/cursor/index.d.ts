import { type AgentHost } from "../../kit/agent-host.js";
export declare const cursorHost: AgentHost;
