"use strict";const ownUrl="file://"+__filename;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  default: () => t
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_QDRFRE5F = require("./chunk-QDRFRE5F.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
function t(t2, n2) {
  let i2 = t2.name();
  import_chunk_QDRFRE5F.u.optionLookupMode = t2._enablePositionalOptions ? `local` : `parent-first`;
  let o2 = n2?.completionCommandName ?? `complete`, s = t2.createCommand(o2).description(`Generate shell completion scripts`).addArgument(t2.createArgument(`<shell>`, `Shell type for completion script`).choices([`zsh`, `bash`, `fish`, `powershell`])).action((t3) => {
    import_chunk_QDRFRE5F.u.setup(i2, i2, t3);
  });
  s.copyInheritedSettings(t2);
  let c = t2.createCommand(`complete`).description(`Generate completion suggestions`).usage(`-- [args...]`).argument(`[args...]`).action((n3) => {
    if (o2 !== `complete`) {
      let e = t2.rawArgs;
      n3.length === 1 && !e.includes(`--`) && t2.error(`error: completion requests are called like \`complete -- [args]\`.
(Did you mean \`${o2} ${n3[0]}\` to generate shell script?)`);
    }
    import_chunk_QDRFRE5F.u.parse(n3);
  });
  return c.copyInheritedSettings(t2), o2 === `complete` ? t2.command(`complete`).description(`Generate shell completion scripts`).argument(`[shell]`, `shell type (choices: "zsh", "bash", "fish", "powershell")`).allowExcessArguments().action((e, n3, r2) => {
    let i3 = t2.rawArgs, a2 = i3.indexOf(`complete`), o3 = i3.indexOf(`--`);
    a2 !== -1 && o3 !== -1 && o3 === a2 + 1 ? c.parse([`--`, ...r2.args], { from: `user` }) : s.parse(r2.args, { from: `user` });
  }) : (t2.addCommand(s), t2.addCommand(c, { hidden: true })), r(t2), a(t2), import_chunk_QDRFRE5F.u;
}
function n(e, t2) {
  let n2 = t2.createHelp().visibleOptions(t2);
  for (let t3 of n2) {
    let n3 = t3.short?.slice(1);
    n3 && n3[0] === `-` && (n3 = void 0);
    let r2 = t3.long?.slice(2);
    if (r2) {
      let i2 = t3.required || t3.optional, a2 = t3.argChoices ?? [], o2;
      i2 && a2.length > 0 ? o2 = (e2) => {
        for (let t4 of a2) e2(t4, ``);
      } : i2 && (o2 = () => {
      }), o2 ? e.option(r2, t3.description, o2, n3) : e.option(r2, t3.description, n3);
    }
  }
}
function r(t2) {
  n(import_chunk_QDRFRE5F.u, t2), i(import_chunk_QDRFRE5F.u, t2);
}
function i(e, t2) {
  for (let n2 of t2.registeredArguments) {
    let t3 = n2.argChoices;
    t3?.length ? e.argument(n2.name(), (e2) => {
      for (let n3 of t3) e2(n3, ``);
    }, n2.variadic) : e.argument(n2.name(), void 0, n2.variadic);
  }
}
function a(t2) {
  let r2 = /* @__PURE__ */ new Map();
  o(t2, ``, r2);
  for (let [t3, a2] of r2.entries()) {
    if (t3 === ``) continue;
    let r3 = import_chunk_QDRFRE5F.u.command(t3, a2.description() || ``);
    n(r3, a2), i(r3, a2);
  }
}
function o(e, t2, n2) {
  n2.set(t2, e);
  let r2 = e.createHelp().visibleCommands(e);
  for (let e2 of r2) o(e2, t2 ? `${t2} ${e2.name()}` : e2.name(), n2);
}
