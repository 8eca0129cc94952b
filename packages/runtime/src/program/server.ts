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
  // Where there are two roots, the file in this one only leads to the other's.
  const twin = `${__dirname}/native/lib/${name}.cjs`;
  const file = process.getBuiltinModule("node:fs").existsSync(twin) ? twin : `${__dirname}/lib/${name}.cjs`;
  return useCodeCache(__dirname)(file) as Part;
}

if (args[0] === "hook") part("hook").main(__dirname, args);
else if (args[args.length - 1] === "__describe") part("describe").main(__dirname, args);
else part(args.includes("--http") ? "http" : "stdio").main(__dirname, args);
