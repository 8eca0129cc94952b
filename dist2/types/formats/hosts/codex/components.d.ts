import type { Component } from "./../../../contract/package.js";
import { type Rendering, type WriteInput } from "../../package/format.js";
export declare const CODEX_SKILLS = "codex/skills";
/** Codex has no commands. A skill is typed as `$plugin:name`, and reaches the model with the user's message. */
export declare function renderForCodex(component: Component, input: WriteInput): Rendering | undefined;
