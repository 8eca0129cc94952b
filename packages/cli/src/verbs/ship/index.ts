import type { Verb } from "../../verb.ts";

const packArgument = { "[dir]": "A project, which is built first, or a generation (default: the current folder)" };

export const shipVerbs: Verb[] = [
  {
    name: "validate",
    summary: "Check a project's last build, or anyone's plugin, without running it",
    basic: true,
    arguments: { "[dir]": "A project, a generation, anyone's plugin or a skill (default: .)" },
    options: { "--strict": "Fail on warnings too" },
    examples: ["tenon validate", "tenon validate ./their-plugin --strict", "tenon validate --json"],
    load: async () => (await import("./validate.ts")).validateVerb,
  },
  {
    name: "doctor",
    summary: "Start an extension as each agent would, and say what fails and why",
    basic: true,
    arguments: { "[dir]": "A project, a generation, any host's plugin or an installed extension's name (default: .)" },
    options: {
      "--real": "Also run the agents that are installed, against a mock model, and show what reached it",
      "--target <a,b>": "Try only these targets",
      "--timeout <duration>": "How long a server may take to start (default: 30s)",
    },
    examples: ["tenon doctor", "tenon doctor --real", "tenon doctor ./forecast-tools --target muse"],
    load: async () => (await import("./doctor.ts")).doctorVerb,
  },
  {
    name: "diff",
    summary: "Say what changed for users; exit with 1 if it breaks them, or 2 on a failure",
    basic: true,
    arguments: {
      "<old>": "Any source that `install` takes, or an installed extension's name",
      "[new]": "The same (default: the current folder, which for a project is its last build)",
    },
    options: {
      "--asset <name>": "Which archive of a GitHub release that has several",
      "--subdir <path>":
        "The package's folder inside the old source, and inside a new one of the same kind or after a name",
      "--plugin <name>": "Which plugin of a marketplace, for the same sources and any remote one",
    },
    examples: ["tenon diff github:acme/hello", "tenon diff hello-v0.1.0.tar.gz hello-v0.2.0.tar.gz --json"],
    failureExitCode: 2,
    load: async () => (await import("./diff.ts")).diffVerb,
  },
  {
    name: "pack",
    summary: "Write the archives of a release",
    arguments: packArgument,
    options: {
      "--tag <tag>": "The release's tag (default: v<version>)",
      "--output-dir <dir>": "Where to write them (default: beside the generation)",
    },
    examples: ["tenon pack", "tenon pack hello --output-dir out"],
    load: async () => (await import("./pack.ts")).packVerb,
  },
  {
    name: "publish",
    summary: "Publish a project as a GitHub release, and optionally to a git branch",
    basic: true,
    arguments: packArgument,
    options: {
      "--repository <owner/repo>": "Where to publish (default: GITHUB_REPOSITORY)",
      "--tag <tag>": "The release's tag (default: v<version>, or <extension>-v<version> in a marketplace)",
      "--branch <branch>": "Also commit the generation to this branch, for the hosts that install from git",
      "--marketplace <name>": "Add it to a marketplace that several extensions share (default branch: marketplace)",
      "--remote <url>": "Push the branch to this git address instead of the repository's",
      "--draft": "Upload and verify, but leave the release a draft and push no branch",
      "--dry-run": "Check everything and change nothing",
    },
    examples: [
      "tenon publish --repository acme/hello --tag v0.1.0 --branch release",
      "tenon publish extensions/notes --repository acme/tools --marketplace acme",
    ],
    load: async () => (await import("./publish.ts")).publishVerb,
  },
];
