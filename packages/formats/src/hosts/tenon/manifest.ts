import { emptyDescription } from "@tenon/contract/description";
import { GENERATION_FILE, GENERATION_FORMAT, type GenerationManifest } from "@tenon/contract/generation";
import type { Field } from "../../documents/field.ts";
import type { Folder } from "../../package/folder.ts";
import { readProvides } from "../compozy/grants.ts";
import { readPath } from "../compozy/shipped.ts";

const HOOK_NAMES = ["beforeTool", "afterTool", "promptSubmit", "sessionStart", "stop"];

/**
 * A build wrote this file, but it may have come in anyone's archive, so every field that a host acts on is
 * checked. Unknown fields are kept, and a list that an earlier release did not write is empty.
 */
export function readGenerationManifest(folder: Folder): GenerationManifest | undefined {
  const document = folder.document(GENERATION_FILE);
  if (!document || !isKnownFormat(document.get("format"))) return undefined;
  return document.ifSound(() => {
    const identity = { name: readName(document.get("name")), version: document.get("version").filled() ?? "" };
    document.get("description").string();
    for (const key of ["targets", "permissions", "watchSourceKinds"]) document.get(key).strings();
    readProvides(document.get("provides"));
    document.get("publishes").object()?.get("families").required().strings();
    for (const [, setting] of document.get("settings").entries()) setting.object()?.get("default").string();
    checkLists(document);
    checkProgram(folder, document.get("program"));
    return { ...emptyDescription(identity), format: GENERATION_FORMAT, targets: [], ...(document.value as object) };
  });
}

function isKnownFormat(field: Field): boolean {
  const format = field.required(`"format": ${GENERATION_FORMAT}`).integer();
  if (format === undefined || format === GENERATION_FORMAT) return format !== undefined;
  const message = `This generation has format ${format}, and this tenon reads format ${GENERATION_FORMAT}.`;
  return field.error("format-unsupported", message, "Upgrade tenon, or build the extension again.") ?? false;
}

function readName(field: Field): string {
  const name = field.filled() ?? "";
  if (!/^\.\.?$|[/\\\p{Cc}]/u.test(name)) return name;
  return (
    field.error("name-invalid", `"${name}" cannot name a folder.`, "Use lower-case letters, digits and hyphens.") ?? ""
  );
}

function checkLists(document: Field): void {
  const each = (key: string): Field[] =>
    document
      .get(key)
      .items()
      .flatMap((item) => item.object() ?? []);
  for (const key of ["tools", "resources", "resourceTemplates", "prompts", "eventHooks", "servers"]) {
    for (const item of each(key)) item.get("name").filled();
  }
  for (const tool of each("tools")) tool.get("inputSchema").required().object();
  for (const hook of each("hooks")) hook.get("name").required().oneOf(HOOK_NAMES);
  for (const hook of each("eventHooks")) hook.get("event").filled();
  for (const group of each("commandGroups")) group.get("path").filled();
  for (const server of each("servers")) checkServer(server);
}

function checkServer(server: Field): void {
  const isStdio = server.get("transport").required().oneOf(["stdio", "streamable-http", "sse"]) === "stdio";
  server.get(isStdio ? "command" : "url").filled();
  server.get(isStdio ? "env" : "headers").stringMap();
  server.get("cwd").string();
  if (isStdio) server.get("args").required().strings();
}

function checkProgram(folder: Folder, program: Field): void {
  if (!program.object()) return;
  program.get("protocol").required().oneOf(["tenon", "mcp", "compozy"]);
  program.get("interpreter").string();
  program.get("needs").strings();
  program.get("args").required().strings();
  readPath(folder, program.get("entry"));
}
