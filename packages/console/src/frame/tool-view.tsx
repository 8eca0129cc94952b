import type { ToolResult } from "@tenon/contract/content";
import { type Failure, toFailure } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import type { HostedTool } from "@tenon/contract/status";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { QuestionForm } from "../calls/question.tsx";
import type { Call, Live } from "../daemon/activity.ts";
import { cancelCall, resultOf, startCall } from "../daemon/calls.ts";
import { requestDaemon } from "../daemon/request.ts";
import { FailureText } from "../parts/failure.tsx";

interface Props {
  live: Live;
  call: Call;
  tool: HostedTool;
  input: Fields;
  result: ToolResult;
}

/** A tool's view of one call. Its address works once and its frame may go nowhere else, so a reload or a link ends it. */
export function ToolView(props: Props): JSX.Element {
  const [hasLeft, setLeft] = useState(false);
  if (!hasLeft) return <Frame {...props} onLeave={() => setLeft(true)} />;
  return (
    <div class="notice warn part" role="alert">
      <p>The view reloaded itself or followed a link, which it cannot do here.</p>
      <button type="button" onClick={() => setLeft(false)}>
        Show it again
      </button>
    </div>
  );
}

/** The view, with the questions of the calls that it makes. */
function Frame({ live, call, tool, input, result, onLeave }: Props & { onLeave(): void }): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
  const [height, resize] = useState<number>();
  const [made, setMade] = useState<string[]>([]);
  const [failure, setFailure] = useState<Failure>();

  async function callTool(name: string, input: Fields, withdrawn: Promise<void>): Promise<ToolResult> {
    setFailure(undefined);
    const key = await startCall({ view_of: call.key, name, input }).catch((error: unknown) => {
      // A refused call has no record, and the view may say nothing of it.
      setFailure(toFailure(error));
      throw error;
    });
    setMade((keys) => [...keys, key]);
    void withdrawn.then(() => cancelCall({ key }));
    return resultOf(key);
  }

  async function show(closed: AbortSignal): Promise<void> {
    const [{ hostView }, { src }] = await Promise.all([
      import("./bridge.ts"),
      requestDaemon(`api/calls/${call.key}/view`, {}, closed).then((response) => response.json()),
    ]);
    const element = frame.current;
    if (closed.aborted || !element?.contentWindow) return;
    await hostView(element.contentWindow, { tool, input, result, callTool, resize }, closed);
    element.addEventListener("load", () => element.addEventListener("load", onLeave), { once: true });
    element.src = src;
  }

  useEffect(() => {
    const left = new AbortController();
    show(left.signal).catch((error: unknown) => left.signal.aborted || setFailure(toFailure(error)));
    return () => left.abort();
  }, []);

  const running = live.calls.filter(({ key, state }) => state === "running" && made.includes(key));
  return (
    <>
      {failure && (
        <div class="notice bad" role="alert">
          <FailureText failure={failure} />
        </div>
      )}
      {/* The referrer would be the page's link, with its token. */}
      <iframe
        ref={frame}
        class="tool-view"
        title={`The view of ${tool.name}`}
        sandbox="allow-scripts allow-forms"
        referrerpolicy="no-referrer"
        height={height}
      />
      {running.map((its) =>
        its.questions?.map((question) => (
          <QuestionForm key={`${its.key} ${question.id}`} call={its} question={question} />
        )),
      )}
    </>
  );
}
