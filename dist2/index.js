// packages/sdk/src/content.ts
function content(...args) {
  const [parts, options] = Array.isArray(args[0]) ? args : [args];
  const blocks = parts.map((part) => typeof part === "string" ? { type: "text", text: part } : part);
  return { ...options, "~content": true, blocks };
}
function image(data, mimeType) {
  return { type: "image", data: base64(data), mimeType };
}
function audio(data, mimeType) {
  return { type: "audio", data: base64(data), mimeType };
}
function base64(data) {
  return typeof data === "string" ? data : Buffer.from(data ?? []).toString("base64");
}

// packages/sdk/src/extension.ts
function defineExtension(definition) {
  UNBUNDLED: if (Object.isExtensible(definition)) Object.assign(definition, { [DEFINED_AT]: new Error() });
  return definition;
}
var DEFINED_AT = /* @__PURE__ */ Symbol.for("tenon.definedAt");

// packages/sdk/src/prompt.ts
function prompt(options) {
  return options;
}

// packages/sdk/src/resource.ts
function resource(options) {
  return options;
}

// packages/sdk/src/tool.ts
function tool(options) {
  buildOnFirstRead(options, "input", "$i");
  buildOnFirstRead(options, "output", "$o");
  return options;
}
function buildOnFirstRead(options, key, lazyKey) {
  let build = Reflect.get(options, lazyKey);
  if (!build) return;
  let schema;
  const set = (value) => {
    [schema, build] = [value, void 0];
  };
  const get = () => {
    if (build) set(build());
    return schema;
  };
  Reflect.deleteProperty(options, lazyKey);
  Object.defineProperty(options, key, { get, set, enumerable: true, configurable: true });
}
export {
  audio,
  content,
  defineExtension,
  image,
  prompt,
  resource,
  tool
};
