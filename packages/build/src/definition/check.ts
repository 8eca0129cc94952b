import { SETTING_TYPES } from "@tenon/contract/description";
import { HOOK_FACTS, HOOK_NAMES, type HookName, mayAsk, TOOL_KINDS } from "@tenon/contract/hooks";
import type { Field } from "@tenon/formats/documents/field";
import { nameProblem, suggestName } from "../name.ts";
import { compozyMembers } from "../wing.ts";
import {
  anything,
  callable,
  type FieldCheck,
  flag,
  functionOr,
  listOf,
  milliseconds,
  needed,
  recordOf,
  shape,
  text,
} from "./shape.ts";

const icons = listOf(
  shape({ src: needed(text), mimeType: text, sizes: listOf(text), theme: (field) => field.oneOf(["light", "dark"]) }),
);
const listed = { title: text, description: text, icons, _meta: (field: Field) => field.object() };

const tool = shape({
  ...listed,
  input: anything,
  output: anything,
  run: needed(callable),
  enabled: callable,
  readOnly: flag,
  destructive: flag,
  idempotent: flag,
  openWorld: flag,
  requiresInteraction: flag,
  timeoutMs: milliseconds,
  id: text,
  friendlyVerb: text,
  preview: text,
  command: shape({ verb: needed(text), summary: needed(text), example: text, flags: recordOf(text) }),
  task: checkTask,
  scopes: listOf(checkScope),
  view: checkView,
});

const resource = shape({
  ...listed,
  uri: needed(checkUri),
  mimeType: text,
  read: needed(callable),
  list: callable,
  complete: anything,
});

const promptArgument = shape({ title: text, description: text, required: flag, complete: anything });
const prompt = shape({ ...listed, arguments: recordOf(promptArgument), get: needed(callable), enabled: callable });

const localServer = shape({ command: needed(text), args: listOf(text), env: recordOf(text), cwd: text });
const remoteServer = shape({
  url: text,
  headers: recordOf(text),
  transport: (field) => field.oneOf(["streamable-http", "sse"]),
});

const setting = shape({
  description: text,
  secret: flag,
  required: flag,
  type: (field) => field.oneOf(["string", ...SETTING_TYPES]),
  choices: listOf(needed(text)),
  default: anything,
});

export const checkDefinition: FieldCheck = shape({
  name: checkName,
  version: checkVersion,
  title: text,
  description: text,
  instructions: text,
  author: shape({ name: needed(text), email: text, url: checkLink }),
  homepage: checkLink,
  repository: checkLink,
  license: text,
  keywords: listOf(text),
  icons,
  settings: recordOf(checkSetting),
  middleware: listOf(needed(callable)),
  tools: recordOf(checkTool),
  resources: checkResources,
  prompts: recordOf(prompt),
  servers: recordOf((field) => (field.get("url").present ? remoteServer : localServer)(field)),
  hooks: shape(Object.fromEntries(HOOK_NAMES.map((name) => [name, hook(name)]))),
  ...compozyMembers,
});

function checkName(field: Field): void {
  const name = field.filled('name: "notes"');
  const problem = name === undefined ? undefined : nameProblem(name);
  if (problem) field.error("name-invalid", problem, `Write "${suggestName(name ?? "")}".`);
}

function checkVersion(field: Field): void {
  const version = field.required('version: "0.1.0"').present ? field.version("0.1.0") : undefined;
  const plain = version?.replace(/^v/, "");
  if (plain && plain !== field.value) {
    field.error("version-invalid", `Some hosts refuse the version "${field.value}".`, `Write "${plain}".`);
  }
}

function checkLink(field: Field): void {
  const link = field.string();
  if (link === undefined || URL.canParse(link)) return;
  const message = `"${field.name}" is not a URL, so some hosts would refuse the manifest.`;
  field.error("value-invalid", message, "Write it in full, starting with https://.");
}

function checkSetting(field: Field): void {
  const name = String(field.path.at(-1));
  setting(field);
  checkChoices(field);
  checkDefault(field);
  if (!/^[A-Za-z_]\w*$/.test(name)) {
    const fix = `Write ${name.toUpperCase().replace(/\W+/g, "_").replace(/^\d/, "_$&")}.`;
    field.error("setting-name-invalid", `The setting "${name}" cannot be an environment variable.`, fix);
  }
  if (field.get("secret").value === true && field.get("default").present) {
    const message = `The secret ${name} has a default, which would be written into every manifest.`;
    field.get("default").error("secret-default", message, "Remove it, and set the value with `tenon secrets set`.");
  }
}

function checkChoices(setting: Field): void {
  const [choices, type] = [setting.get("choices"), setting.get("type")];
  if (!Array.isArray(choices.value)) return;
  if (type.present && type.value !== "string") {
    type.error("value-conflict", `"${setting.name}" has choices, which are always text.`, 'Remove "type".');
  }
  if (choices.value.length === 0) choices.error("field-empty", `"${choices.name}" is empty.`, "List the values.");
  for (const choice of choices.items()) {
    if (typeof choice.value !== "string" || /^\S(.*\S)?$/.test(choice.value)) continue;
    const message = `Nobody could choose ${JSON.stringify(choice.value)}: the space around a value is ignored.`;
    choice.error("value-invalid", message, "Write one line of text, with no space around it.");
  }
}

function checkDefault(setting: Field): void {
  const [fallback, type, choices] = [setting.get("default"), setting.get("type").value, setting.get("choices").value];
  if (!fallback.present) return;
  if (Array.isArray(choices)) fallback.oneOf(choices.map(String));
  else if (type === "boolean") fallback.boolean();
  else if (type === "number") {
    if (Number.isFinite(fallback.value)) return;
    fallback.error("type-mismatch", `"${fallback.name}" must be a number.`, "Write digits with no quotes.");
  } else if (type === undefined && ["number", "boolean"].includes(typeof fallback.value)) {
    const message = `"${fallback.name}" is a ${typeof fallback.value}, and a setting with no type is a string.`;
    fallback.error("type-mismatch", message, `Add type: "${typeof fallback.value}", or write the default in quotes.`);
  } else fallback.string();
}

function checkTool(field: Field): void {
  tool(field);
  if (field.get("readOnly").value === true && field.get("destructive").value === true) {
    const message = `The tool "${field.path.at(-1)}" cannot be both read-only and destructive.`;
    field.get("destructive").error("value-conflict", message, "Remove one of the two.");
  }
}

function checkTask(field: Field): void {
  if (!field.present || typeof field.value === "boolean" || field.value === "required") return;
  const fix = 'Write true, or "required" to refuse a client that takes no tasks.';
  field.error("value-unknown", `"${field.name}" must be true, false or "required".`, fix);
}

/** The characters are those of RFC 6749, section 3.3. */
function checkScope(field: Field): void {
  const scope = field.required().string();
  if (scope === undefined || /^[\x21\x23-\x5b\x5d-\x7e]+$/.test(scope)) return;
  const fix = 'Give each scope as an item of its own, in ASCII with no spaces or quotes, as in ["notes:read"].';
  field.error("value-invalid", `${JSON.stringify(scope)} cannot be an OAuth scope.`, fix);
}

function checkView(field: Field): void {
  const path = field.string();
  if (path === undefined || (/\.html?$/i.test(path) && !/^\/|[\\:]|(^|\/)\.\.\//.test(path))) return;
  const fix = 'Write its path from the project\'s folder, with "/", as in "views/report.html".';
  field.error("value-invalid", `The view "${path}" is not an HTML file inside the project.`, fix);
}

function checkUri(field: Field): void {
  const uri = field.string();
  if (uri === undefined) return;
  if (!/^[a-z][a-z\d+.-]*:\S*$/i.test(uri)) {
    const fix = 'Start it with a scheme and leave out spaces, as in "notes://today".';
    field.error("resource-uri-invalid", `"${uri}" is not an address.`, fix);
  } else if (/[{}]/.test(uri.replace(/\{\?\w+(,\w+)*\}$/, "").replace(/\{\+?\w+\}(?!\{)/g, ""))) {
    const fix = "Use {name} or {+name} with text between them, and {?a,b} only at the end.";
    field.error("resource-uri-invalid", `The template "${uri}" cannot be matched against an address.`, fix);
  }
}

function checkResources(field: Field): void {
  const owners = new Map<unknown, unknown>();
  recordOf((entry) => {
    resource(entry);
    const uri = entry.get("uri");
    if (uri.present && owners.has(uri.value)) {
      const message = `The resources "${owners.get(uri.value)}" and "${entry.path.at(-1)}" have the same address.`;
      uri.error("resource-uri-collision", message, "Change one of the two.");
    }
    owners.set(uri.value, entry.path.at(-1));
  })(field);
}

function hook(name: HookName): FieldCheck {
  const closing: Record<string, FieldCheck> = mayAsk(name, "deny") ? { failClosed: flag } : {};
  const choosing: Record<string, FieldCheck> = "tool" in HOOK_FACTS[name] ? { on: checkToolKinds } : {};
  return functionOr(shape({ run: needed(callable), timeoutMs: milliseconds, ...closing, ...choosing }));
}

function checkToolKinds(field: Field): void {
  listOf((kind) => kind.oneOf(TOOL_KINDS))(field);
  if (!Array.isArray(field.value) || field.value.length > 0) return;
  field.error("value-invalid", 'With an empty "on", the hook would never run.', "Leave it out to see every call.");
}
