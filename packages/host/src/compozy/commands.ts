import { type Risk, riskOf } from "@tenon/contract/compozy/describe";
import type { CommandGroup } from "@tenon/contract/description";
import { type CommandFlag, commandFlags } from "@tenon/formats/hosts/compozy/command-flags";
import type { Tools } from "../catalog/tools.ts";
import type { Instance } from "../core/instance.ts";
import type { Scope } from "../core/source.ts";

/** A tool's verb for operators, in the shape that Compozy lists. */
export interface ExtensionCommand {
  extension: string;
  verb: string;
  tool_id: string;
  summary: string;
  example?: string;
  flags: CommandFlag[];
  risk_class: Risk;
  /** This host never asks: whoever types the command is the operator. */
  approval_required: false;
}

export interface CommandList {
  commands: ExtensionCommand[];
  groups: (CommandGroup & { extension: string })[];
}

export function commandListOf(tools: Tools, instances: readonly Instance[], scope: Scope): CommandList {
  const commands = instances.flatMap((instance) =>
    tools
      .of(instance, scope)
      .flatMap((tool): ExtensionCommand[] => {
        if (!tool.command) return [];
        const { verb, summary, example } = tool.command;
        const about = { extension: tool.extension, verb, tool_id: tool.id, summary, example };
        return [{ ...about, flags: commandFlags(tool), risk_class: riskOf(tool), approval_required: false }];
      })
      .sort((a, b) => (a.verb < b.verb ? -1 : 1)),
  );
  const groups = instances.flatMap(({ name, livePkg }) => {
    return (livePkg?.declared?.commandGroups ?? []).map((group) => ({ extension: name, ...group }));
  });
  return { commands, groups };
}
