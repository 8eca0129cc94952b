/** A comment, a separator, or a word with its quotes. */
const TOKEN = /#.*|[;&|()`\n]|(?:\\.|'[^']*'|"(?:\\.|[^"\\])*"|[^\s;&|()`])+/g;
const SEPARATOR = /^[;&|()`\n]$/;
/** What may stand before a program's name: a variable, a keyword, or a wrapper and its flags. */
const PREFIX = /^(\w+=.*|-.*|[{!]|if|then|else|while|do|sudo|env|command|exec|nohup|time|xargs)$/;
const SHELL = /^(ba|da|z)?sh$/;

/** The commands of a POSIX shell script, each as its program's name and arguments. Nothing is expanded. */
export function commandsIn(script: string): string[][] {
  let words: string[] = [];
  const commands = [words];
  for (const [token] of script.replaceAll("\\\n", "").matchAll(TOKEN)) {
    if (SEPARATOR.test(token)) {
      words = [];
      commands.push(words);
    } else if (!token.startsWith("#")) {
      words.push(token.replace(/\\(.)|'([^']*)'|"((?:\\.|[^"\\])*)"/g, "$1$2$3"));
    }
  }
  return commands.flatMap(unwrap);
}

function unwrap([first, ...args]: string[]): string[][] {
  if (first === undefined) return [];
  const program = first.slice(first.lastIndexOf("/") + 1);
  if (PREFIX.test(first) || PREFIX.test(program)) return unwrap(args);
  const scriptFlag = SHELL.test(program) ? args.findIndex((arg) => /^-[a-z]*c$/.test(arg)) : -1;
  return scriptFlag === -1 ? [[program, ...args]] : commandsIn(args[scriptFlag + 1] ?? "");
}
