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
  CompactEncrypt: () => import_chunk_SXHEX7Y3.CompactEncrypt,
  CompactSign: () => import_chunk_SXHEX7Y3.CompactSign,
  EmbeddedJWK: () => import_chunk_SXHEX7Y3.EmbeddedJWK,
  EncryptJWT: () => import_chunk_SXHEX7Y3.EncryptJWT,
  FlattenedEncrypt: () => import_chunk_SXHEX7Y3.FlattenedEncrypt,
  FlattenedSign: () => import_chunk_SXHEX7Y3.FlattenedSign,
  GeneralEncrypt: () => import_chunk_SXHEX7Y3.GeneralEncrypt,
  GeneralSign: () => import_chunk_SXHEX7Y3.GeneralSign,
  SignJWT: () => import_chunk_SXHEX7Y3.SignJWT,
  UnsecuredJWT: () => import_chunk_SXHEX7Y3.UnsecuredJWT,
  base64url: () => import_chunk_SXHEX7Y3.base64url_exports,
  calculateJwkThumbprint: () => import_chunk_SXHEX7Y3.calculateJwkThumbprint,
  calculateJwkThumbprintUri: () => import_chunk_SXHEX7Y3.calculateJwkThumbprintUri,
  compactDecrypt: () => import_chunk_SXHEX7Y3.compactDecrypt,
  compactVerify: () => import_chunk_SXHEX7Y3.compactVerify,
  createLocalJWKSet: () => import_chunk_SXHEX7Y3.createLocalJWKSet,
  createRemoteJWKSet: () => import_chunk_SXHEX7Y3.createRemoteJWKSet,
  cryptoRuntime: () => import_chunk_SXHEX7Y3.cryptoRuntime,
  customFetch: () => import_chunk_SXHEX7Y3.customFetch,
  decodeJwt: () => import_chunk_SXHEX7Y3.decodeJwt,
  decodeProtectedHeader: () => import_chunk_SXHEX7Y3.decodeProtectedHeader,
  errors: () => import_chunk_SXHEX7Y3.errors_exports,
  exportJWK: () => import_chunk_SXHEX7Y3.exportJWK,
  exportPKCS8: () => import_chunk_SXHEX7Y3.exportPKCS8,
  exportSPKI: () => import_chunk_SXHEX7Y3.exportSPKI,
  flattenedDecrypt: () => import_chunk_SXHEX7Y3.flattenedDecrypt,
  flattenedVerify: () => import_chunk_SXHEX7Y3.flattenedVerify,
  generalDecrypt: () => import_chunk_SXHEX7Y3.generalDecrypt,
  generalVerify: () => import_chunk_SXHEX7Y3.generalVerify,
  generateKeyPair: () => import_chunk_SXHEX7Y3.generateKeyPair,
  generateSecret: () => import_chunk_SXHEX7Y3.generateSecret,
  importJWK: () => import_chunk_SXHEX7Y3.importJWK,
  importPKCS8: () => import_chunk_SXHEX7Y3.importPKCS8,
  importRawPublic: () => import_chunk_SXHEX7Y3.importRawPublic,
  importRawSeed: () => import_chunk_SXHEX7Y3.importRawSeed,
  importSPKI: () => import_chunk_SXHEX7Y3.importSPKI,
  importX509: () => import_chunk_SXHEX7Y3.importX509,
  jwksCache: () => import_chunk_SXHEX7Y3.jwksCache,
  jwtDecrypt: () => import_chunk_SXHEX7Y3.jwtDecrypt,
  jwtVerify: () => import_chunk_SXHEX7Y3.jwtVerify
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_SXHEX7Y3 = require("./chunk-SXHEX7Y3.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  CompactEncrypt,
  CompactSign,
  EmbeddedJWK,
  EncryptJWT,
  FlattenedEncrypt,
  FlattenedSign,
  GeneralEncrypt,
  GeneralSign,
  SignJWT,
  UnsecuredJWT,
  base64url,
  calculateJwkThumbprint,
  calculateJwkThumbprintUri,
  compactDecrypt,
  compactVerify,
  createLocalJWKSet,
  createRemoteJWKSet,
  cryptoRuntime,
  customFetch,
  decodeJwt,
  decodeProtectedHeader,
  errors,
  exportJWK,
  exportPKCS8,
  exportSPKI,
  flattenedDecrypt,
  flattenedVerify,
  generalDecrypt,
  generalVerify,
  generateKeyPair,
  generateSecret,
  importJWK,
  importPKCS8,
  importRawPublic,
  importRawSeed,
  importSPKI,
  importX509,
  jwksCache,
  jwtDecrypt,
  jwtVerify
});
