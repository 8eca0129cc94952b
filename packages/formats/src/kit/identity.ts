import type { Identity, Setting } from "@tenon/contract/description";
import { encodeJson } from "../documents/json.ts";
import { NATIVE_ROOT } from "../package/format.ts";

/** The three members that every manifest starts with. Some hosts insist on a description. */
export function identityOf({
  name,
  version,
  description,
  title,
}: Identity): Required<Pick<Identity, "name" | "version" | "description">> {
  return { name, version, description: description || title || name };
}

export function authorOf({ author, name }: Identity): NonNullable<Identity["author"]> {
  return author ?? { name };
}

export function detailsOf({ homepage, repository, license, keywords }: Identity): Partial<Identity> {
  return { homepage, repository, license, keywords };
}

/** The catalogue that sends Claude Code, Codex and Muse Code to the native root. */
export function nativeMarketplace(identity: Identity): Record<string, string> {
  return { ".claude-plugin/marketplace.json": marketplace(identity, `./${NATIVE_ROOT}`) };
}

/** A catalogue of one plugin, which lies at `source`. */
export function marketplace(identity: Identity, source: string): string {
  const { name, description } = identityOf(identity);
  const { name: owner, email } = authorOf(identity);
  return encodeJson({ name, description, owner: { name: owner, email }, plugins: [{ name, source }] });
}

/** A member for each setting, or undefined when there are none, so that the manifest leaves the key out. */
export function bySetting<Value>(
  settings: Record<string, Setting>,
  value: (name: string, setting: Setting) => Value,
): Record<string, Value> | undefined {
  const entries = Object.entries(settings).map(([name, setting]) => [name, value(name, setting)]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** A setting as Claude Code's `userConfig` and MCPB's `user_config` both spell it. */
export function userConfigOption(name: string, { description, secret, default: fallback }: Setting): object {
  return { type: "string", title: name, description: description || name, sensitive: secret, default: fallback };
}

/** For a `settingHelp`: the source that works on every host. */
export const SECRETS_COMMAND = '"tenon secrets set {name} --env {setting}"';
