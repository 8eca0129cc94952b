import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { codeOf } from "@tenon/contract/error";

/** The installed package's dist/, where every bundle of the command line sits. */
export const distDir: string = dirname(fileURLToPath(import.meta.url));

export const packageDir: string = dirname(distDir);

export const templatesDir: string = join(packageDir, "templates");

const CANNOT_WRITE = ["EACCES", "EPERM", "EROFS"];

/** Where a project keeps what tenon notes about it. Nothing in it is needed to build. */
export function stateDirOf(projectDir: string): string {
  return join(projectDir, ".tenon");
}

/** Runs `write` with the folder in place, unless the project is read-only. */
export function writeState(projectDir: string, write: (stateDir: string) => void): void {
  const stateDir = stateDirOf(projectDir);
  try {
    if (!existsSync(join(stateDir, ".gitignore"))) {
      mkdirSync(stateDir, { recursive: true });
      writeFileSync(join(stateDir, ".gitignore"), "*\n");
    }
    write(stateDir);
  } catch (error) {
    if (!CANNOT_WRITE.includes(codeOf(error) ?? "")) throw error;
  }
}
