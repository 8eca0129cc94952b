import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The installed package's dist/, where every bundle of the command line sits. */
export const distDir: string = dirname(fileURLToPath(import.meta.url));

export const packageDir: string = dirname(distDir);

export const templatesDir: string = join(packageDir, "templates");
