import type { Identity } from "@tenon/contract/description";
import { isFiller, nameFrom } from "../../name.ts";

export const UNKNOWN_VERSION = "0.0.0";

/** The first source that gives a member wins, and names and versions are put in the form that every host takes. */
export function identityFrom(sources: Partial<Identity>[]): Identity {
  const given = sources.flatMap((source) => Object.entries(source)).filter(isUsable);
  return {
    ...Object.fromEntries(given.reverse()),
    name: sources.map(({ name }) => name && portableName(name)).find(Boolean) ?? "server",
    version: sources.map(({ version }) => version && portableVersion(version)).find(Boolean) ?? UNKNOWN_VERSION,
  };
}

/** Some hosts refuse a manifest whose link is not a URL, such as the "." of a web app's package.json. */
function isUsable([key, value]: [string, unknown]): boolean {
  return key === "homepage" || key === "repository" ? URL.canParse(String(value)) : value !== undefined;
}

/** `@acme/Weather_MCP` gives `weather-mcp`, and `@acme/mcp` gives `acme-mcp`. Empty when the name has no letter. */
export function portableName(name: string): string {
  const [last = "", owner = ""] = name
    .replace(/\/v\d+$/, "")
    .split("/")
    .reverse();
  const own = nameFrom(last);
  return own.split("-").every(isFiller) ? nameFrom(`${owner.replace(/^(?:io\.github|com|org)\./, "")}-${own}`) : own;
}

/** `v1.2` gives `1.2.0`, and Python's `1.0rc1` gives `1.0.0-rc1`. Undefined when it starts with no number. */
export function portableVersion(version: string): string | undefined {
  const match = /^v?(\d{1,15})(?:\.(\d{1,15}))?(?:\.(\d{1,15}))?([^+]*)(?:\+(.*))?$/.exec(version.trim());
  if (!match) return undefined;
  const [, major, minor, patch, prerelease = "", build = ""] = match;
  const parts = (text: string) => text.split(/[^0-9A-Za-z-]+/).filter(Boolean);
  const label = parts(prerelease.replace(/^-/, "")).map((part) => part.replace(/^0+(?=\d+$)/, ""));
  const suffix = (mark: string, list: string[]) => (list.length > 0 ? mark + list.join(".") : "");
  return (
    [major, minor, patch].map((part) => Number(part ?? 0)).join(".") + suffix("-", label) + suffix("+", parts(build))
  );
}
