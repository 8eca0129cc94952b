/** The root or a folder just under it, a home folder, the current folder or one above it, or `.git`. */
const PRECIOUS = /^(\/[^/]*|\/(home|Users)\/[^/]+|~|\$HOME|\$\{HOME\}|\*|\.|\.\.(\/\.\.)*|(.*\/)?\.git)\/?(\/\*)?$/;
const DISK = /^of=\/dev\/(sd|vd|xvd|nvme|mmcblk|r?disk)/;

/** What a command would destroy, if it is one that the guard knows. */
export function harmOf([program = "", ...args]: string[]): string | undefined {
  if (program === "git") return harmOfGit(args);
  if (program === "rm" && hasFlag(args, "rR", "--recursive") && args.some((arg) => PRECIOUS.test(arg))) {
    return "deletes a whole project, history, home or system folder";
  }
  if (program.startsWith("mkfs") || (program === "dd" && args.some((arg) => DISK.test(arg)))) {
    return "overwrites a disk";
  }
}

function harmOfGit([verb, ...args]: string[]): string | undefined {
  if (verb === "-C" || verb === "-c") return harmOfGit(args.slice(1));
  if (verb?.startsWith("-")) return harmOfGit(args);
  if (verb === "push" && (hasFlag(args, "f", "--force") || args.some((arg) => arg.startsWith("+")))) {
    return "overwrites the remote's history";
  }
  if (verb === "clean" && hasFlag(args, "f", "--force") && !hasFlag(args, "n", "--dry-run")) {
    return "deletes untracked files";
  }
  if (verb === "stash" && args[0] === "clear") return "deletes every stash";
  const onlyUnstages = hasFlag(args, "S", "--staged") && !hasFlag(args, "W", "--worktree");
  const restoresAll = (verb === "checkout" || verb === "restore") && args.includes(".") && !onlyUnstages;
  if (restoresAll || (verb === "reset" && args.includes("--hard"))) return "discards uncommitted changes";
}

function hasFlag(args: string[], letters: string, long: string): boolean {
  const short = new RegExp(`^-[a-zA-Z]*[${letters}]`);
  return args.some((arg) => arg === long || short.test(arg));
}
