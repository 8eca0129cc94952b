import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  approve,
  consentOn,
  followOn,
  inspect,
  rollback
} from "./chunk-NLWGKTQI.js";
import "./chunk-AT7ZJYHK.js";
import "./chunk-Z7GRQZP2.js";
import "./chunk-2VARXTRY.js";
import "./chunk-4EIHV2PZ.js";
import "./chunk-ONSLO46A.js";
import "./chunk-EPK4XG2V.js";
import "./chunk-NALNS7SD.js";
import "./chunk-DEME54P7.js";
import "./chunk-WJMV3YKN.js";
import "./chunk-MLJKAES3.js";
import "./chunk-NBNH5XBX.js";
import "./chunk-GSEGUC22.js";
import "./chunk-RSKYCB5D.js";
import "./chunk-7FJKBQVN.js";
import "./chunk-3INGLU6E.js";
import "./chunk-AHRKO4BN.js";
import "./chunk-GEWAQ7MX.js";
import "./chunk-Y22JZESV.js";
import "./chunk-3ND7J5AZ.js";
import "./chunk-CSC7CXEQ.js";
import "./chunk-CIM3KGCD.js";
import "./chunk-ZGCWHV4I.js";
import "./chunk-WCRWBYFM.js";
import "./chunk-W4YQ4FO5.js";
import "./chunk-RJF5N3DJ.js";
import "./chunk-DGX2JEE5.js";
import "./chunk-W5UOZDQ5.js";
import "./chunk-GZWGIXGE.js";
import "./chunk-6LBFBAMV.js";
import "./chunk-SJMNDR2W.js";
import "./chunk-47Q5HWCG.js";
import "./chunk-SWDUBROD.js";
import "./chunk-5QLBZWZH.js";
import "./chunk-7CPC6YYK.js";
import "./chunk-CX7K3SGA.js";
import "./chunk-4WONVAIY.js";
import "./chunk-RL6QTBVG.js";
import "./chunk-RJU7OL2G.js";
import "./chunk-YJWW2CYC.js";
import "./chunk-X2HMPFSE.js";
import "./chunk-H6ZAPCLR.js";
import "./chunk-NEQZZUQD.js";
import "./chunk-E7FZES5X.js";
import "./chunk-UUUALLCC.js";
import "./chunk-MMKNDDWK.js";
import "./chunk-3I6WJIL2.js";
import "./chunk-2EQI27PZ.js";
import "./chunk-3B2JPJ5A.js";
import "./chunk-FJEJGZF7.js";
import "./chunk-MRAPPLXC.js";
import "./chunk-HBCHE74Q.js";
import "./chunk-DYG6X5AY.js";
import "./chunk-B46XDYIF.js";
import "./chunk-W3Y4HMI6.js";
import "./chunk-VO4YPQCZ.js";
import "./chunk-KZCALBPU.js";
import "./chunk-PJIKPPCT.js";
import "./chunk-A3IY7BLL.js";
import "./chunk-TZZ3MUVB.js";
import "./chunk-TZV6VQH7.js";
import "./chunk-ELLUVDVO.js";
import "./chunk-HGA3LSQY.js";
export {
  approve,
  consentOn,
  followOn,
  inspect,
  rollback
};
