export type { Answer, ContentBlock, Progress, Question, ToolResult } from "@tenon/contract/content";
export type { Setting } from "@tenon/contract/description";
export type {
  AfterToolEvent,
  BeforeToolEvent,
  HookEvent,
  HookOutcome,
  PromptSubmitEvent,
  SessionStartEvent,
  StopEvent,
} from "@tenon/contract/hooks";
export type { Json } from "@tenon/contract/json";
export type { Content } from "@tenon/runtime/content";
export type { Store } from "@tenon/runtime/context/store";
export type { Elicited, Logger, Message, Root, Sample, SampleRequest } from "@tenon/runtime/context/types";
export type { Schema } from "@tenon/runtime/schema";
export type * from "./compozy/types.ts";
export { audio, content, image } from "./content.ts";
export type { Context, HookContext } from "./context.ts";
export { defineExtension, type Extension, type ExtensionDefinition } from "./extension.ts";
export type { HookHandler, Hooks } from "./hooks.ts";
export { type Prompt, prompt } from "./prompt.ts";
export { type Resource, resource } from "./resource.ts";
export { type Tool, tool } from "./tool.ts";
