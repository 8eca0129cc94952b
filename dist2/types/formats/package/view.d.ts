import type { Component } from "./../../contract/package.js";
import { type Rendering, type Target, type WriteInput } from "./format.js";
/** Without what its overlay says in the host's own words, and with each skill where its root has it. */
export declare function viewOf(input: WriteInput, target: Target): WriteInput;
export declare function placedSkill(skill: Component, root: Target["root"]): Component;
/** A component that was written for this target is given back as it was. */
export declare function renderingOf(component: Component, target: Target, view: WriteInput): Rendering | undefined;
