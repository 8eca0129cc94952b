// Styles travel as marks that no other text can guess, so every real control sequence can be neutralised at the end.
const mark = `\u{F0000}${Math.random().toString(36).slice(2)}`;
const marks = new RegExp(`${mark}:(\\d+);`, "gu");
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is its job
const controls = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

type Paint = (text: string) => string;

function paint(on: number, off: number): Paint {
  return (text) => `${mark}:${on};${text}${mark}:${off};`;
}

export const bold: Paint = paint(1, 22);
export const dim: Paint = paint(2, 22);
export const red: Paint = paint(31, 39);
export const green: Paint = paint(32, 39);
export const yellow: Paint = paint(33, 39);
export const cyan: Paint = paint(36, 39);

export function widthOf(text: string): number {
  return [...text.replace(marks, "")].length;
}

/** Writes control characters as `\u` escapes, which inside a JSON string keep their meaning. */
export function neutralise(text: string): string {
  return text.replace(controls, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Text that is safe to show, with our own styles as colour or left out. */
export function forTerminal(text: string, colour: boolean): string {
  return neutralise(text.replaceAll("\r\n", "\n")).replace(marks, colour ? "\x1b[$1m" : "");
}
