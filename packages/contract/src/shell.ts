/** Undefined in a browser. */
const PLATFORM = (globalThis as { process?: { platform: string } }).process?.platform;

/** `text` as one word of a command that the user will paste into a shell. */
export function shellWord(text: string, platform: string | undefined = PLATFORM): string {
  // zsh expands a word that starts with "=", and PowerShell one that starts with "@".
  if (/^[\w./-][\w@%+=:,./-]*$/.test(text)) return text;
  // fish takes a backslash for an escape between single quotes too, so that goes outside them.
  if (platform !== "win32") return `'${text.replace(/['\\]/g, "'\\$&'")}'`;
  // cmd and PowerShell read double quotes alike until something in them expands. Then only PowerShell has a way.
  return /[$`%!"“-„]|\\$/.test(text) ? `'${text.replace(/['‘-‛]/g, "$&$&")}'` : `"${text}"`;
}

/** A program and its arguments, as they would be typed. */
export function commandLine({ command, args }: { command: string; args: readonly string[] }): string {
  return [command, ...args].map((word) => shellWord(word)).join(" ");
}
