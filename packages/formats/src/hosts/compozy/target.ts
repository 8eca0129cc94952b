import type { Target } from "../../package/format.ts";
import { launchCompozy } from "./launch.ts";
import { manifestIn, readCompozy } from "./read.ts";
import { writeCompozy } from "./write.ts";

export const compozy: Target = {
  id: "compozy",
  title: "Compozy",
  root: "top",
  detect: (folder) => manifestIn(folder) !== undefined,
  read: readCompozy,
  write: writeCompozy,
  launch: launchCompozy,
  installHint: (_, dir) => `compozy extension install ${dir} --allow-unverified`,
  publishedHint: (_, { release }) =>
    release && `compozy extension install github:${release.repository}@${release.tag} --allow-unverified`,
  facts: { settingHelp: 'Run "compozy extension secrets set {name} --env {setting}".' },
};
