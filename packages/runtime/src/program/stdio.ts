import { Program } from "../generation.ts";
import { serveStdio } from "../stdio.ts";

export function main(root: string, args: string[]): void {
  const flag = args.indexOf("--host");
  serveStdio(new Program(root, flag < 0 ? undefined : args[flag + 1]));
}
