import { surviveStrayErrors } from "../context/log.js";
import { ExtensionService } from "../extension/service.js";
import { RunningProgram } from "../process/program.js";
import { claimStdout, writeStderr } from "../process/stdout.js";
export { claimStdout, ExtensionService, RunningProgram, surviveStrayErrors, writeStderr };
export declare function main(root: string, args: string[]): void;
