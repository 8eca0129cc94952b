import type { ExtensionStatus } from "@tenon/contract/status";
import { toolId } from "@tenon/contract/tool-id";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Live } from "../daemon/activity.ts";
import { Fix, Trouble, whyNoTools } from "../parts/failure.tsx";
import { linkTo, useLastSeen, useStored } from "../state.ts";
import { ToolList } from "./list.tsx";
import { ToolPanel } from "./panel.tsx";

export function ToolsView({ live, wanted }: { live: Live; wanted: string | undefined }): JSX.Element {
  const { tools, extensions, calls } = live;
  const [lastWanted, remember] = useStored("tool", "");
  // Once a tool is shown the address names it, so that no other can take its place.
  const id = wanted ?? (lastWanted || tools[0]?.id);
  useEffect(() => {
    if (id) remember(id);
    if (id && !wanted) location.replace(linkTo("tools", id));
  }, [id, wanted]);

  if (!id) return <NoTools extensions={extensions} />;
  return (
    <div class="tools">
      <ToolList tools={tools} chosen={id} calls={calls} />
      <ChosenTool key={id} id={id} live={live} />
    </div>
  );
}

/** A tool that goes leaves its input and its last result in view. */
function ChosenTool({ id, live }: { id: string; live: Live }): JSX.Element {
  const offered = live.tools.find((tool) => tool.id === id);
  const tool = useLastSeen(offered);
  const owner = live.extensions.find(({ name }) => (tool ? name === tool.extension : id.startsWith(toolId(name, ""))));
  const isStarting = owner?.state === "registered" || (owner?.state === "enabled" && !owner.approval);
  return (
    <div class="tool">
      {!offered && (
        <section class="notice warn" role="alert">
          <h3>{isStarting ? "This tool is not offered yet" : "This tool no longer exists"}</h3>
          <Fix
            text={owner ? (whyNoTools(owner) ?? `${owner.name} has no tool ${id} now.`) : `Nothing here offers ${id}.`}
          />
        </section>
      )}
      {owner && <Trouble extension={owner} />}
      {tool && <ToolPanel tool={tool} live={live} owner={offered && owner} />}
    </div>
  );
}

function NoTools({ extensions }: { extensions: ExtensionStatus[] }): JSX.Element {
  return (
    <div class="cards">
      <h2>No tools are being offered</h2>
      {extensions.map((extension) => (
        <div key={extension.name} class="part">
          <Fix text={whyNoTools(extension) ?? `${extension.name} has no tools.`} />
          <Trouble extension={extension} />
        </div>
      ))}
    </div>
  );
}
