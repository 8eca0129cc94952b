import type { Command, HostHook } from "@tenon/contract/package";
import { closest } from "../documents/closest.ts";
import type { Field } from "../documents/field.ts";
import type { Folder } from "../package/folder.ts";
import { checkRoot, type RootRule } from "./read-servers.ts";

/** The command hooks of an object keyed by event, with or without the inner `hooks` list. */
export function readHooks(folder: Folder, byEvent: Field, events: readonly string[], rule: RootRule): HostHook[] {
  return byEvent.entries().flatMap(([event, groups]) => {
    checkEvent(groups, event, events, rule.title);
    const entries = groups
      .items()
      .flatMap((group) => (group.get("hooks").present ? group.get("hooks").items() : group));
    return entries.flatMap((entry, index): HostHook[] => {
      if (!entry.object() || (entry.get("type").string() ?? "command") !== "command") return [];
      // Copilot CLI also takes a command for each shell.
      const field = entry.get(["bash", "powershell"].find((key) => entry.get(key).present) ?? "command");
      const line = field.filled();
      checkRoot(folder, field, rule);
      if (line === undefined) return [];
      const run = entry.get("args").present ? { command: line, args: entry.get("args").strings() } : throughShell(line);
      return [{ kind: "host", name: index === 0 ? event : `${event}-${index + 1}`, event, run }];
    });
  });
}

/** A warning only, since hosts add events. */
export function checkEvent(field: Field, event: string, events: readonly string[], title: string): void {
  if (events.includes(event)) return;
  const near = events.find((known) => known.toLowerCase() === event.toLowerCase()) ?? closest(event, events);
  field.reportKey({
    code: "hook-event-unknown",
    severity: "warning",
    message: `"${event}" is not an event that ${title} is known to send, so its hooks may never run.`,
    fix: near ? `Write "${near}".` : `Use one of ${events.join(", ")}.`,
  });
}

function throughShell(line: string): Command {
  return process.platform === "win32"
    ? { command: "powershell", args: ["-NoProfile", "-Command", line] }
    : { command: "sh", args: ["-c", line] };
}
