import type { Wing } from "../../kit/agent-host.js";
export declare const compozyWing: Wing;
