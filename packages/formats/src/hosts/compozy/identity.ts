import type { Field } from "../../documents/field.ts";

const NUMBER = "(0|[1-9]\\d*)";
const LABELS = "[0-9A-Za-z-]+(\\.[0-9A-Za-z-]+)*";
const VERSION = new RegExp(`^v?${NUMBER}\\.${NUMBER}\\.${NUMBER}(-${LABELS})?(\\+${LABELS})?$`);

export function readVersion(field: Field, example: string): string | undefined {
  const version = field.filled(`${field.path.at(-1)} = "${example}"`)?.trim();
  if (version === undefined || VERSION.test(version)) return version;
  return field.error("version-invalid", `"${version}" is not a three-part version.`, `Write it like "${example}".`);
}

/** A manifest may give an identity key under `[extension]` or at its top, but not differently in both. */
export function identityField(manifest: Field, key: string): Field {
  const [top, nested] = [manifest.get(key), manifest.get("extension").get(key)];
  if (top.present && nested.present && JSON.stringify(top.value) !== JSON.stringify(nested.value)) {
    top.error("value-conflict", `"${key}" differs from "${nested.name}".`, "Keep only the one under [extension].");
  }
  return top.present && !nested.present ? top : nested;
}
