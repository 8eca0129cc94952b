"use strict";const ownUrl="file://"+__filename;
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  askOnTerminal: () => askOnTerminal,
  choicesOf: () => choicesOf
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_PJIKPPCT = require("./chunk-PJIKPPCT.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
async function askOnTerminal(form, terminal, signal) {
  const { properties, required } = form.requestedSchema ?? {};
  const fields = Object.entries((0, import_chunk_HGA3LSQY.isFields)(properties) ? properties : {});
  if (fields.length === 0) {
    const label = [form.message, form.url].filter(Boolean).join("\n");
    const agreed = await askField(label, { type: "boolean" }, true, signal);
    return agreed === true ? { action: "accept", content: form.url ? void 0 : {} } : { action: "decline" };
  }
  if (fields.length > 1) terminal.progress(form.message);
  const content = {};
  for (const [name, field] of fields) {
    const schema = (0, import_chunk_HGA3LSQY.isFields)(field) ? field : {};
    const label = fields.length === 1 ? form.message : String(schema.title ?? schema.description ?? name);
    const value = await askField(label, schema, (0, import_chunk_PJIKPPCT.listIn)(required).includes(name), signal);
    if (typeof value === "symbol") return { action: "cancel" };
    if (value !== void 0) content[name] = value;
  }
  return { action: "accept", content };
}
async function askField(label, schema, required, signal) {
  const prompts = await Promise.resolve().then(() => __toESM(require("./dist-7O4S3HSE.cjs")));
  const common = { message: (0, import_chunk_Y22JZESV.neutralise)(label), output: process.stderr, signal };
  if (schema.type === "boolean") return prompts.confirm({ ...common, initialValue: schema.default === true });
  const options = choicesOf((0, import_chunk_HGA3LSQY.isFields)(schema.items) ? schema.items : schema);
  if (options.length > 0 && schema.type === "array") return prompts.multiselect({ ...common, options, required });
  if (options.length > 0) return prompts.select({ ...common, options });
  const isNumber = schema.type === "number" || schema.type === "integer";
  const text = await prompts.text({
    ...common,
    initialValue: (0, import_chunk_Y22JZESV.neutralise)(String(schema.default ?? "")),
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
  return (0, import_chunk_PJIKPPCT.listIn)(schema.enum ?? schema.oneOf ?? schema.anyOf).map((choice) => {
    const value = String((0, import_chunk_HGA3LSQY.isFields)(choice) ? choice.const : choice);
    return { value, label: (0, import_chunk_Y22JZESV.neutralise)((0, import_chunk_HGA3LSQY.isFields)(choice) ? String(choice.title ?? value) : value) };
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  askOnTerminal,
  choicesOf
});
