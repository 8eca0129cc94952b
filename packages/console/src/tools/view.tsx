import { shellWord } from "@tenon/contract/shell";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Live } from "../daemon/live.ts";
import { Empty } from "../parts/controls.tsx";
import { Trouble } from "../parts/failure.tsx";
import { useStored } from "../state.ts";
import { ToolList } from "./list.tsx";
import { ToolPanel } from "./panel.tsx";
import type { Runs } from "./runs.ts";

export function ToolsView({ live, runs, wanted }: { live: Live; runs: Runs; wanted: string | undefined }): JSX.Element {
  const { tools, extensions, workspace } = live;
  const [lastWanted, remember] = useStored("tool", "");
  useEffect(() => {
    if (wanted) remember(wanted);
  }, [wanted]);

  const tool = tools.find(({ id }) => id === (wanted ?? lastWanted)) ?? tools[0];
  if (!tool) {
    return (
      <Empty title="No tools are being offered" command={`tenon status ${shellWord(extensions[0]?.name ?? "")}`}>
        An extension offers its tools while it is active. This says why one is not.
      </Empty>
    );
  }
  const owner = extensions.find(({ name }) => name === tool.extension);
  return (
    <div class="tools">
      <ToolList tools={tools} chosen={tool.id} runs={runs.byTool} />
      <div class="tool">
        {owner && <Trouble extension={owner} />}
        <ToolPanel key={tool.id} tool={tool} runs={runs} workspace={workspace} />
      </div>
    </div>
  );
}
