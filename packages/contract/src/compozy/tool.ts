import type { ToolCommand, ToolDescription } from "../description.ts";
import { type Fields, isFields } from "../json.ts";
import { fieldsIn, textIn } from "../loose.ts";
import { toolId } from "../tool-id.ts";

/** Reads a descriptor from `provide_tools` or `__describe`. The inverse of `toolDescriptor`. */
export function toolOfDescriptor(descriptor: Fields, extension: string): ToolDescription {
  const name = textIn(descriptor.handler) ?? "";
  return {
    name,
    id: descriptor.id === toolId(extension, name) ? undefined : textIn(descriptor.id),
    description: textIn(descriptor.description),
    inputSchema: fieldsIn(descriptor.input_schema) ?? { type: "object" },
    outputSchema: fieldsIn(descriptor.output_schema),
    readOnly: descriptor.read_only === true,
    destructive: descriptor.risk === "destructive",
    // Any other risk may reach the outside world too, so it says nothing of that.
    openWorld: descriptor.risk === "open_world" || undefined,
    requiresInteraction: descriptor.requires_interaction === true || undefined,
    friendlyVerb: textIn(descriptor.friendly_verb),
    preview: textIn(descriptor.preview),
    command: isFields(descriptor.command) ? commandOf(descriptor.command) : undefined,
  };
}

function commandOf({ verb, summary, example, flags }: Fields): ToolCommand {
  return {
    verb: textIn(verb) ?? "",
    summary: textIn(summary) ?? "",
    example: textIn(example),
    flags: isFields(flags)
      ? Object.fromEntries(Object.entries(flags).map(([flag, field]) => [flag, String(field)]))
      : undefined,
  };
}
