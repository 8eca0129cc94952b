import { type AgentCli } from "../../kit/agent-cli.js";
export declare const codexCli: AgentCli;
