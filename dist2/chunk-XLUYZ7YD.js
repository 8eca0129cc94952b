import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  neutralise
} from "./chunk-Y22JZESV.js";
import {
  listIn
} from "./chunk-PJIKPPCT.js";
import {
  init_always_loaded,
  init_json,
  isFields
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/question.ts
init_always_loaded();
init_json();
async function askOnTerminal(form, terminal, signal) {
  const { properties, required } = form.requestedSchema ?? {};
  const fields = Object.entries(isFields(properties) ? properties : {});
  if (fields.length === 0) {
    const label = [form.message, form.url].filter(Boolean).join("\n");
    const agreed = await askField(label, { type: "boolean" }, true, signal);
    return agreed === true ? { action: "accept", content: form.url ? void 0 : {} } : { action: "decline" };
  }
  if (fields.length > 1) terminal.progress(form.message);
  const content = {};
  for (const [name, field] of fields) {
    const schema = isFields(field) ? field : {};
    const label = fields.length === 1 ? form.message : String(schema.title ?? schema.description ?? name);
    const value = await askField(label, schema, listIn(required).includes(name), signal);
    if (typeof value === "symbol") return { action: "cancel" };
    if (value !== void 0) content[name] = value;
  }
  return { action: "accept", content };
}
async function askField(label, schema, required, signal) {
  const prompts = await import("./dist-7O4S3HSE.js");
  const common = { message: neutralise(label), output: process.stderr, signal };
  if (schema.type === "boolean") return prompts.confirm({ ...common, initialValue: schema.default === true });
  const options = choicesOf(isFields(schema.items) ? schema.items : schema);
  if (options.length > 0 && schema.type === "array") return prompts.multiselect({ ...common, options, required });
  if (options.length > 0) return prompts.select({ ...common, options });
  const isNumber = schema.type === "number" || schema.type === "integer";
  const text = await prompts.text({
    ...common,
    initialValue: neutralise(String(schema.default ?? "")),
    validate(typed) {
      if (!typed) return required ? "An answer is needed." : void 0;
      if (schema.type === "integer" && !Number.isInteger(Number(typed))) return "Type a whole number.";
      return isNumber && !Number.isFinite(Number(typed)) ? "Type a number." : void 0;
    }
  });
  if (!text) return void 0;
  return isNumber && typeof text === "string" ? Number(text) : text;
}
function choicesOf(schema) {
  return listIn(schema.enum ?? schema.oneOf ?? schema.anyOf).map((choice) => {
    const value = String(isFields(choice) ? choice.const : choice);
    return { value, label: neutralise(isFields(choice) ? String(choice.title ?? value) : value) };
  });
}

export {
  askOnTerminal,
  choicesOf
};
