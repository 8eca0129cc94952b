import type { JSX } from "preact";
import { useLive } from "./daemon/live.ts";
import { ExtensionsView } from "./extensions/view.tsx";
import { Header } from "./header.tsx";
import { LogsView } from "./logs/view.tsx";
import { Empty } from "./parts/controls.tsx";
import { PermissionsView } from "./permissions/view.tsx";
import { useRoute } from "./state.ts";
import { useRuns } from "./tools/runs.ts";
import { ToolsView } from "./tools/view.tsx";

export function App(): JSX.Element {
  const live = useLive();
  const route = useRoute();
  // Kept here, so that a call goes on while another view is shown.
  const runs = useRuns(live.extensions);

  function view(): JSX.Element | null {
    if (!live.loaded) return null;
    if (live.extensions.length === 0) {
      return (
        <Empty title="No extensions in this workspace" command={"tenon init hello\ntenon dev hello --watch"}>
          Type this in a terminal there. The extension appears here, and follows every save.
        </Empty>
      );
    }
    if (route.view === "tools") return <ToolsView live={live} runs={runs} wanted={route.item} />;
    if (route.view === "logs") return <LogsView live={live} only={route.item} />;
    if (route.view === "permissions") return <PermissionsView extensions={live.extensions} />;
    return <ExtensionsView extensions={live.extensions} />;
  }

  return (
    <>
      <Header live={live} view={route.view} />
      {live.connection === "lost" && (
        <p class="offline" role="alert">
          The daemon has stopped, so this is the last that was seen. Run <code>tenon ui</code> for a new link.
        </p>
      )}
      <main>{view()}</main>
    </>
  );
}
