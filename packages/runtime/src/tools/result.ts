import type { ToolResult } from "@tenon/contract/content";
import { TenonError } from "@tenon/contract/error";
import { type Content, checkedBlock, isContent, textBlock } from "../content.ts";
import { toJson } from "../json-form.ts";
import { after, type MaybePromise } from "../maybe-promise.ts";
import { issuesText, type Validate } from "../schema.ts";

/** Some model APIs refuse a result with no text. */
const NOTHING_RETURNED = "Done.";

/** What `run` returned, as a result. Hosts show the model either the text or the data, so each holds all of it. */
export function toolResult(value: unknown, output: Validate | undefined): MaybePromise<ToolResult> {
  if (isContent(value)) return contentResult(value, output);
  if (output) return after(checkOutput(value, output), dataResult);
  if (typeof value === "string") return { content: [textBlock(value)] };
  return value === undefined ? { content: [textBlock(NOTHING_RETURNED)] } : dataResult(value);
}

function dataResult(value: unknown): ToolResult {
  const data = toJson(value, "result");
  return { content: [textBlock(typeof data === "string" ? data : JSON.stringify(data))], structuredContent: data };
}

function contentResult(explicit: Content, output: Validate | undefined): MaybePromise<ToolResult> {
  const { structured, isError, _meta } = explicit;
  const blocks = explicit.blocks.map((block, index) => checkedBlock(block, `Block ${index + 1} of the result`));
  const extra = _meta && { _meta: toJson(_meta, "_meta") as ToolResult["_meta"] };
  if (isError) return { content: blocks, isError, ...extra };
  if (structured === undefined && !output) return { content: blocks, ...extra };
  return after(output ? checkOutput(structured, output) : structured, (value) => {
    const data = dataResult(value);
    return { ...data, content: [...blocks, ...data.content], ...extra };
  });
}

function checkOutput(value: unknown, output: Validate): MaybePromise<unknown> {
  return after(output(value), (verdict) => {
    if (!verdict.issues) return verdict.value;
    throw new TenonError(
      "invalid_output",
      `The result does not match the output schema: ${issuesText(verdict.issues)}`,
    );
  });
}
