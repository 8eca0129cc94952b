import { type AgentHost } from "../../kit/agent-host.js";
export declare const antigravityHost: AgentHost;
