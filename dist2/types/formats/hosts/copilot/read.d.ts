import { type Format } from "../../package/format.js";
export declare const copilotFormat: Format;
