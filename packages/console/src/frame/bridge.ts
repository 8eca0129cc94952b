// Loaded only when a view is shown, since it is several times the size of the page.
import "./no-eval.ts";
import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";
import type { ToolResult } from "@tenon/contract/content";
import type { Fields } from "@tenon/contract/json";
import type { HostedTool } from "@tenon/contract/status";

type BridgeResult = Parameters<AppBridge["sendToolResult"]>[0];

export interface Shown {
  tool: HostedTool;
  input: Fields;
  result: ToolResult;
  /** `withdrawn` settles if the view cancels the call. */
  callTool(name: string, input: Fields, withdrawn: Promise<void>): Promise<ToolResult>;
  resize(height: number): void;
}

/** Is the host of the view that will load in `frame`, until `closed`. */
export async function hostView(frame: Window, shown: Shown, closed: AbortSignal): Promise<void> {
  const { name, title, description, inputSchema } = shown.tool;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  const isDark = (): boolean => (root.style.colorScheme ? root.style.colorScheme === "dark" : dark.matches);
  const context = () => ({
    toolInfo: { tool: { name, title, description, inputSchema: { ...inputSchema, type: "object" as const } } },
    theme: isDark() ? ("dark" as const) : ("light" as const),
    displayMode: "inline" as const,
    locale: navigator.language,
  });
  const bridge = new AppBridge(null, { name: "tenon", version: "1" }, { serverTools: {} }, { hostContext: context() });
  bridge.oncalltool = async (call, { mcpReq: { signal } }) => {
    // Closing the bridge aborts its requests too, but a call goes on when the user looks elsewhere.
    const withdrawn = new Promise<void>((resolve) =>
      signal.addEventListener("abort", () => closed.aborted || resolve()),
    );
    return (await shown.callTool(call.name, call.arguments ?? {}, withdrawn)) as BridgeResult;
  };
  bridge.onsizechange = ({ height }) => height !== undefined && shown.resize(height);
  bridge.oninitialized = async () => {
    await bridge.sendToolInput({ arguments: shown.input });
    await bridge.sendToolResult(shown.result as BridgeResult);
  };
  const tellTheme = (): void => bridge.setHostContext(context());
  const themeSwitch = new MutationObserver(tellTheme);
  themeSwitch.observe(root, { attributeFilter: ["style"] });
  dark.addEventListener("change", tellTheme, { signal: closed });
  closed.addEventListener("abort", () => {
    themeSwitch.disconnect();
    void bridge.close();
  });
  await bridge.connect(new PostMessageTransport(frame, frame));
}
