// The entry of every generation. A host may start it with any Node on its PATH, so it keeps to syntax that old ones parse.
import { useCodeCache } from "../process/code-cache.ts";

interface Part {
  main(root: string, args: string[]): void;
}

const args: string[] = process.argv.slice(2);

// Every release that tenon supports has this function, and few others do.
if (typeof process.getBuiltinModule !== "function") {
  console.error(
    `This extension needs Node.js 20.19 or later, but ${process.execPath} is ${process.version}. Put a newer one first on the host's PATH.`,
  );
  process.exit(1);
}

function part(name: string): Part {
  return useCodeCache(__dirname)(`${__dirname}/lib/${name}.cjs`) as Part;
}

if (args[0] === "hook") part("hook");
else if (args[args.length - 1] === "__describe") part("describe").main(__dirname, args);
else part(args.includes("--http") ? "http" : "stdio").main(__dirname, args);
