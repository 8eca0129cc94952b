import type { GenerationManifest } from "./../../../contract/generation.js";
import type { Component } from "./../../../contract/package.js";
import { type ProseReading } from "../../components/prose.js";
import type { Rendering, WriteInput } from "../../package/format.js";
export declare const COPILOT_FOLDER = "com.github.copilot";
export declare function renderForCopilot(component: Component, { manifest }: WriteInput): Rendering;
export declare function copilotAgent(agent: Component, path: string, manifest: GenerationManifest, reading: ProseReading): Rendering;
/** Beside a plugin.json, a file may be in Copilot's form or in Claude Code's. Its place or its words tell which. */
export declare function adoptFromCopilot(component: Component): Component;
