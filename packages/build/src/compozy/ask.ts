import type { ConnectOptions } from "@tenon/client/connection";
import { processError } from "@tenon/client/process-error";
import { runOnce } from "@tenon/client/run";
import type { Description } from "@tenon/contract/description";
import { TenonError } from "@tenon/contract/error";
import type { Issue } from "@tenon/contract/issue";
import type { Launch } from "@tenon/contract/package";
import { type Described, readDescribePayload } from "@tenon/formats/hosts/compozy/describe-payload";

/** Runs `__describe`. Undefined when nothing shows that the program was written for Compozy. */
export async function askCompozy(
  serving: Launch,
  options: ConnectOptions,
  refusal: TenonError,
): Promise<{ description: Description; issues: Issue[] } | undefined> {
  const launch = { ...serving, args: [...serving.args, "__describe"] };
  const run = await runOnce(launch, options);
  const fix = "With __describe as its last argument, it must print one JSON object and nothing else, and exit with 0.";
  const isPayload = /"(?:sdk|provides|subprocess)"\s*:/.test(run.stdout);
  if (!isPayload && !/failed to start: .*(?:protocol_version|Not initialized)/.test(refusal.message)) return undefined;
  if (!run.ok)
    throw processError("describe_failed", launch, run, { subject: "The program", fix, redact: options.redact });

  const { described, issues } = readDescribePayload(run.stdout);
  if (!described)
    throw new TenonError("describe_failed", "What the program prints for __describe is not valid.", { fix, issues });
  return { description: described.description, issues: [...issues, ...leftBehind(described)] };
}

function leftBehind({ resources, subprocess }: Described): Issue[] {
  const warning = { path: "__describe", code: "not-carried", severity: "warning" } as const;
  const paths = Object.entries(resources).flatMap(([kind, listed]) =>
    listed
      .filter((path) => kind === "automation" || path.replace(/^\.\//, "").split("/")[0] !== kind)
      .map((path) => ({
        ...warning,
        field: `resources.${kind}`,
        message: `${path} is not shipped: tenon ships skills/, agents/, loops/ and layouts/.`,
        fix: kind === "automation" ? "Build with Compozy's own tool to keep it." : `Move it into ${kind}/.`,
      })),
  );
  const variables = Object.keys(subprocess.env ?? {}).map((name) => ({
    ...warning,
    field: "subprocess.env",
    message: `${name} will not be set for the program.`,
    fix: "Give it a default in the code, or list it in requires_env.",
  }));
  return [...paths, ...variables];
}
