import tab from "@bomb.sh/tab";
import { type RunVerb, usageError } from "../verb.ts";

const shells = ["bash", "zsh", "fish", "powershell"];

export const completion: RunVerb = async ([shell = ""]) => {
  if (!shells.includes(shell))
    throw usageError(`There are no completions for "${shell}".`, `Give one of ${shells.join(", ")}.`);
  tab.setup("tenon", "tenon", shell);
  return undefined;
};
