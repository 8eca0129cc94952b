import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { awaitsAnswer } from "./daemon/activity.ts";
import { useLive } from "./daemon/live.ts";
import { ExtensionsView } from "./extensions/view.tsx";
import { Header } from "./header.tsx";
import { HostsView } from "./hosts/view.tsx";
import { LogsView } from "./logs/view.tsx";
import { PartsView } from "./offers/view.tsx";
import { Empty } from "./parts/controls.tsx";
import { PermissionsView } from "./permissions/view.tsx";
import { linkTo, useRoute } from "./state.ts";
import { ToolsView } from "./tools/view.tsx";

export function App(): JSX.Element {
  const live = useLive();
  const route = useRoute();
  const asking = live.calls.filter(awaitsAnswer);
  useEffect(() => {
    document.title = asking.length > 0 ? "A tool asks · tenon" : "tenon";
  }, [asking.length]);

  function view(): JSX.Element | null {
    if (!live.loaded) return null;
    const hasNone = live.extensions.length === 0;
    // What is open stays open when the last extension goes.
    if (route.view === "tools" && (route.item || !hasNone)) return <ToolsView live={live} wanted={route.item} />;
    if (route.view === "logs" && (live.calls.length > 0 || !hasNone))
      return <LogsView live={live} only={route.item} call={route.call} />;
    if (hasNone && live.unbuilt.length === 0) {
      return (
        <Empty title="No extensions in this workspace" command={"tenon init hello\ntenon dev hello --watch"}>
          Type this in a terminal there. The extension appears here, and follows every save.
        </Empty>
      );
    }
    if (route.view === "parts" && !hasNone) return <PartsView live={live} />;
    if (route.view === "hosts" && !hasNone) return <HostsView live={live} />;
    if (route.view === "permissions" && !hasNone) return <PermissionsView extensions={live.extensions} />;
    return <ExtensionsView extensions={live.extensions} unbuilt={live.unbuilt} />;
  }

  return (
    <>
      <Header live={live} view={route.view} />
      {live.connection === "lost" && (
        <p class="banner warn" role="alert">
          The daemon has stopped, so this is the last that was seen. Under <code>tenon dev --watch --ui</code> the page
          comes back by itself. Otherwise, run <code>tenon ui</code> for a new link.
        </p>
      )}
      <div role="status">
        {asking.map(({ key, tool_id }) => (
          <p key={key} class="banner busy">
            <a class="asks" href={linkTo("logs", undefined, key)}>
              {tool_id} is waiting for your answer
            </a>
          </p>
        ))}
      </div>
      <main tabIndex={-1}>{view()}</main>
    </>
  );
}
