import { isFields } from "@tenon/contract/json";
import { toolId, toolIdProblem } from "@tenon/contract/tool-id";
import type { Field } from "@tenon/formats/documents/field";
import { nameProblem } from "../name.ts";

/** What MCP allows in a tool's name. */
const TOOL_NAME = /^[\w.-]+$/;

export function checkToolIds(definition: Field): void {
  const extension = definition.get("name").value;
  const tools = definition.get("tools");
  if (typeof extension !== "string" || nameProblem(extension) || !isFields(tools.value)) return;
  const owners = new Map<string, string>();
  for (const [name, tool] of tools.entries()) {
    const given = tool.get("id");
    const id = typeof given.value === "string" ? given.value : toolId(extension, name);
    const problem = toolIdProblem(id, extension);
    const rival = owners.get(id);
    owners.set(id, name);
    if (!TOOL_NAME.test(name)) {
      tool.error("tool-name-invalid", `"${name}" cannot name a tool.`, 'Use letters from a to z, digits and "_".');
    } else if (problem) {
      const fix = given.present
        ? "Correct the id, or leave it out."
        : "Rename the tool, or shorten the extension's name.";
      (given.present ? given : tool).error("tool-id-invalid", `The tool "${name}" has no valid id: ${problem}.`, fix);
    } else if (rival !== undefined) {
      tool.error("tool-id-collision", `The tools "${rival}" and "${name}" both become ${id}.`, "Rename one of them.");
    }
  }
}
