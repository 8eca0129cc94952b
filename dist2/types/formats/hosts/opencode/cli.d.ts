import { type AgentCli } from "../../kit/agent-cli.js";
export declare const opencodeCli: AgentCli;
export declare const opencode2Cli: AgentCli;
