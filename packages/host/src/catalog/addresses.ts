// Two servers may use one address. Each then gets its id inside it, after the scheme, which clients go by.

/** An address that a server lists, or the fixed start of one of its templates. */
export interface AddressClaim {
  start: string;
  isTemplate: boolean;
}

const SCHEME = /^(?:[a-z][a-z0-9+.-]*:(?:\/\/)?)?/i;

export function claimOf(address: string, isTemplate: boolean): AddressClaim {
  return { start: isTemplate ? (address.split("{")[0] ?? "") : address, isTemplate };
}

/** Whether some address could belong to both. */
export function overlaps(a: AddressClaim, b: AddressClaim): boolean {
  return (
    a.start === b.start ||
    (a.isTemplate && b.start.startsWith(a.start)) ||
    (b.isTemplate && a.start.startsWith(b.start))
  );
}

/** `notes://all` as `notes://ext__a/all`. */
export function qualified(address: string, owner: string): string {
  return address.replace(SCHEME, (scheme) => `${scheme}${owner}/`);
}

/** The reverse, if the address is one of that owner's. */
export function unqualified(address: string, owner: string): string | undefined {
  const [scheme = ""] = SCHEME.exec(address) ?? [];
  return address.startsWith(`${owner}/`, scheme.length)
    ? scheme + address.slice(scheme.length + owner.length + 1)
    : undefined;
}

export function skillAddress({ name, extension }: { name: string; extension: string }): string {
  return `skill://${[extension, name.slice(extension.length + 1)].map(encodeURIComponent).join("/")}/SKILL.md`;
}
