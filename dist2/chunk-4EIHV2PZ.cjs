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
  checkVersionIsFree: () => checkVersionIsFree,
  isPrerelease: () => isPrerelease,
  sharedTag: () => sharedTag,
  stampIn: () => stampIn,
  stampText: () => stampText,
  stampedIn: () => stampedIn,
  versionExists: () => versionExists,
  withFetched: () => withFetched
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_ONSLO46A = require("./chunk-ONSLO46A.cjs");
var import_chunk_EPK4XG2V = require("./chunk-EPK4XG2V.cjs");
var import_chunk_CSC7CXEQ = require("./chunk-CSC7CXEQ.cjs");
var import_chunk_DGX2JEE5 = require("./chunk-DGX2JEE5.cjs");
var import_chunk_W5UOZDQ5 = require("./chunk-W5UOZDQ5.cjs");
var import_chunk_GZWGIXGE = require("./chunk-GZWGIXGE.cjs");
var import_chunk_47Q5HWCG = require("./chunk-47Q5HWCG.cjs");
var import_chunk_SWDUBROD = require("./chunk-SWDUBROD.cjs");
var import_chunk_5QLBZWZH = require("./chunk-5QLBZWZH.cjs");
var import_chunk_X2HMPFSE = require("./chunk-X2HMPFSE.cjs");
var import_chunk_E7FZES5X = require("./chunk-E7FZES5X.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_PJIKPPCT = require("./chunk-PJIKPPCT.cjs");
var import_chunk_TZZ3MUVB = require("./chunk-TZZ3MUVB.cjs");
var import_chunk_TZV6VQH7 = require("./chunk-TZV6VQH7.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");
var import_consumers = require("node:stream/consumers");
var import_node_zlib = require("node:zlib");
var import_node_fs3 = require("node:fs");
var import_node_path3 = require("node:path");
var import_node_path4 = require("node:path");
var import_node_fs4 = require("node:fs");
var import_node_path5 = require("node:path");
var require_pend = (0, import_chunk_HGA3LSQY.__commonJS)({
  "node_modules/pend/index.js"(exports2, module2) {
    (0, import_chunk_HGA3LSQY.init_always_loaded)();
    module2.exports = Pend;
    function Pend() {
      this.pending = 0;
      this.max = Infinity;
      this.listeners = [];
      this.waiting = [];
      this.error = null;
    }
    Pend.prototype.go = function(fn) {
      if (this.pending < this.max) {
        pendGo(this, fn);
      } else {
        this.waiting.push(fn);
      }
    };
    Pend.prototype.wait = function(cb) {
      if (this.pending === 0) {
        cb(this.error);
      } else {
        this.listeners.push(cb);
      }
    };
    Pend.prototype.hold = function() {
      return pendHold(this);
    };
    function pendHold(self) {
      self.pending += 1;
      var called = false;
      return onCb;
      function onCb(err) {
        if (called) throw new Error("callback called twice");
        called = true;
        self.error = self.error || err;
        self.pending -= 1;
        if (self.waiting.length > 0 && self.pending < self.max) {
          pendGo(self, self.waiting.shift());
        } else if (self.pending === 0) {
          var listeners = self.listeners;
          self.listeners = [];
          listeners.forEach(cbListener);
        }
      }
      function cbListener(listener) {
        listener(self.error);
      }
    }
    function pendGo(self, fn) {
      fn(pendHold(self));
    }
  }
});
var require_fd_slicer = (0, import_chunk_HGA3LSQY.__commonJS)({
  "node_modules/yauzl/fd-slicer.js"(exports2) {
    (0, import_chunk_HGA3LSQY.init_always_loaded)();
    var fs = (0, import_chunk_HGA3LSQY.__require)("fs");
    var util = (0, import_chunk_HGA3LSQY.__require)("util");
    var stream = (0, import_chunk_HGA3LSQY.__require)("stream");
    var Readable = stream.Readable;
    var PassThrough = stream.PassThrough;
    var Pend = require_pend();
    var EventEmitter = (0, import_chunk_HGA3LSQY.__require)("events").EventEmitter;
    exports2.BufferSlicer = BufferSlicer;
    exports2.FdSlicer = FdSlicer;
    util.inherits(FdSlicer, EventEmitter);
    function FdSlicer(fd) {
      EventEmitter.call(this);
      this.fd = fd;
      this.pend = new Pend();
      this.pend.max = 1;
      this.refCount = 0;
    }
    FdSlicer.prototype.read = function(buffer, offset, length, position, callback) {
      var self = this;
      self.pend.go(function(cb) {
        fs.read(self.fd, buffer, offset, length, position, function(err, bytesRead, buffer2) {
          cb();
          callback(err, bytesRead, buffer2);
        });
      });
    };
    FdSlicer.prototype.createReadStream = function(options2) {
      return new ReadStream(this, options2);
    };
    FdSlicer.prototype.ref = function() {
      this.refCount += 1;
    };
    FdSlicer.prototype.unref = function() {
      var self = this;
      self.refCount -= 1;
      if (self.refCount < 0) throw new Error("invalid unref");
      if (self.refCount > 0) return;
      fs.close(self.fd, onCloseDone);
      function onCloseDone(err) {
        if (err) {
          self.emit("error", err);
        } else {
          self.emit("close");
        }
      }
    };
    util.inherits(ReadStream, Readable);
    function ReadStream(context, options2) {
      options2 = options2 || {};
      Readable.call(this, options2);
      this.context = context;
      this.context.ref();
      this.start = options2.start || 0;
      this.endOffset = options2.end;
      this.pos = this.start;
    }
    ReadStream.prototype._read = function(n) {
      var self = this;
      var toRead = Math.min(self._readableState.highWaterMark, n);
      if (self.endOffset != null) {
        toRead = Math.min(toRead, self.endOffset - self.pos);
      }
      if (toRead <= 0) {
        self.push(null);
        this._cleanup();
        return;
      }
      self.context.pend.go(function(cb) {
        var buffer = Buffer.allocUnsafe(toRead);
        fs.read(self.context.fd, buffer, 0, toRead, self.pos, function(err, bytesRead) {
          if (err) {
            self.destroy(err);
          } else if (bytesRead === 0) {
            self.push(null);
            self._cleanup();
          } else {
            self.pos += bytesRead;
            self.push(buffer.slice(0, bytesRead));
          }
          cb();
        });
      });
    };
    ReadStream.prototype._destroy = function(err, cb) {
      this._cleanup();
      cb(err);
    };
    ReadStream.prototype._cleanup = function() {
      if (this.context != null) {
        this.context.unref();
        this.context = null;
      }
    };
    util.inherits(BufferSlicer, EventEmitter);
    function BufferSlicer(buffer) {
      EventEmitter.call(this);
      this.refCount = 0;
      this.buffer = buffer;
    }
    BufferSlicer.prototype.read = function(buffer, offset, length, position, callback) {
      if (!(0 <= offset && offset <= buffer.length)) throw new RangeError("offset outside buffer: 0 <= " + offset + " <= " + buffer.length);
      if (position < 0) throw new RangeError("position is negative: " + position);
      if (offset + length > buffer.length) {
        length = buffer.length - offset;
      }
      if (position + length > this.buffer.length) {
        length = this.buffer.length - position;
      }
      if (length <= 0) {
        setImmediate(function() {
          callback(null, 0);
        });
        return;
      }
      this.buffer.copy(buffer, offset, position, position + length);
      setImmediate(function() {
        callback(null, length);
      });
    };
    BufferSlicer.prototype.createReadStream = function(options2) {
      options2 = options2 || {};
      var readStream = new PassThrough(options2);
      readStream.start = options2.start || 0;
      readStream.endOffset = options2.end;
      readStream.pos = readStream.endOffset || this.buffer.length;
      var entireSlice = this.buffer.slice(readStream.start, readStream.pos);
      var maxChunkSize = 65536;
      var offset = 0;
      while (true) {
        var nextOffset = offset + maxChunkSize;
        if (nextOffset >= entireSlice.length) {
          if (offset < entireSlice.length) {
            readStream.write(entireSlice.slice(offset, entireSlice.length));
          }
          break;
        }
        readStream.write(entireSlice.slice(offset, nextOffset));
        offset = nextOffset;
      }
      readStream.end();
      return readStream;
    };
    BufferSlicer.prototype.ref = function() {
      this.refCount += 1;
    };
    BufferSlicer.prototype.unref = function() {
      this.refCount -= 1;
      if (this.refCount < 0) {
        throw new Error("invalid unref");
      }
    };
  }
});
var require_crc32 = (0, import_chunk_HGA3LSQY.__commonJS)({
  "node_modules/yauzl/crc32.js"(exports2, module2) {
    (0, import_chunk_HGA3LSQY.init_always_loaded)();
    var CRC_TABLE = new Int32Array([
      0,
      1996959894,
      3993919788,
      2567524794,
      124634137,
      1886057615,
      3915621685,
      2657392035,
      249268274,
      2044508324,
      3772115230,
      2547177864,
      162941995,
      2125561021,
      3887607047,
      2428444049,
      498536548,
      1789927666,
      4089016648,
      2227061214,
      450548861,
      1843258603,
      4107580753,
      2211677639,
      325883990,
      1684777152,
      4251122042,
      2321926636,
      335633487,
      1661365465,
      4195302755,
      2366115317,
      997073096,
      1281953886,
      3579855332,
      2724688242,
      1006888145,
      1258607687,
      3524101629,
      2768942443,
      901097722,
      1119000684,
      3686517206,
      2898065728,
      853044451,
      1172266101,
      3705015759,
      2882616665,
      651767980,
      1373503546,
      3369554304,
      3218104598,
      565507253,
      1454621731,
      3485111705,
      3099436303,
      671266974,
      1594198024,
      3322730930,
      2970347812,
      795835527,
      1483230225,
      3244367275,
      3060149565,
      1994146192,
      31158534,
      2563907772,
      4023717930,
      1907459465,
      112637215,
      2680153253,
      3904427059,
      2013776290,
      251722036,
      2517215374,
      3775830040,
      2137656763,
      141376813,
      2439277719,
      3865271297,
      1802195444,
      476864866,
      2238001368,
      4066508878,
      1812370925,
      453092731,
      2181625025,
      4111451223,
      1706088902,
      314042704,
      2344532202,
      4240017532,
      1658658271,
      366619977,
      2362670323,
      4224994405,
      1303535960,
      984961486,
      2747007092,
      3569037538,
      1256170817,
      1037604311,
      2765210733,
      3554079995,
      1131014506,
      879679996,
      2909243462,
      3663771856,
      1141124467,
      855842277,
      2852801631,
      3708648649,
      1342533948,
      654459306,
      3188396048,
      3373015174,
      1466479909,
      544179635,
      3110523913,
      3462522015,
      1591671054,
      702138776,
      2966460450,
      3352799412,
      1504918807,
      783551873,
      3082640443,
      3233442989,
      3988292384,
      2596254646,
      62317068,
      1957810842,
      3939845945,
      2647816111,
      81470997,
      1943803523,
      3814918930,
      2489596804,
      225274430,
      2053790376,
      3826175755,
      2466906013,
      167816743,
      2097651377,
      4027552580,
      2265490386,
      503444072,
      1762050814,
      4150417245,
      2154129355,
      426522225,
      1852507879,
      4275313526,
      2312317920,
      282753626,
      1742555852,
      4189708143,
      2394877945,
      397917763,
      1622183637,
      3604390888,
      2714866558,
      953729732,
      1340076626,
      3518719985,
      2797360999,
      1068828381,
      1219638859,
      3624741850,
      2936675148,
      906185462,
      1090812512,
      3747672003,
      2825379669,
      829329135,
      1181335161,
      3412177804,
      3160834842,
      628085408,
      1382605366,
      3423369109,
      3138078467,
      570562233,
      1426400815,
      3317316542,
      2998733608,
      733239954,
      1555261956,
      3268935591,
      3050360625,
      752459403,
      1541320221,
      2607071920,
      3965973030,
      1969922972,
      40735498,
      2617837225,
      3943577151,
      1913087877,
      83908371,
      2512341634,
      3803740692,
      2075208622,
      213261112,
      2463272603,
      3855990285,
      2094854071,
      198958881,
      2262029012,
      4057260610,
      1759359992,
      534414190,
      2176718541,
      4139329115,
      1873836001,
      414664567,
      2282248934,
      4279200368,
      1711684554,
      285281116,
      2405801727,
      4167216745,
      1634467795,
      376229701,
      2685067896,
      3608007406,
      1308918612,
      956543938,
      2808555105,
      3495958263,
      1231636301,
      1047427035,
      2932959818,
      3654703836,
      1088359270,
      936918e3,
      2847714899,
      3736837829,
      1202900863,
      817233897,
      3183342108,
      3401237130,
      1404277552,
      615818150,
      3134207493,
      3453421203,
      1423857449,
      601450431,
      3009837614,
      3294710456,
      1567103746,
      711928724,
      3020668471,
      3272380065,
      1510334235,
      755167117
    ]);
    function crc322(buf) {
      let crc = -1;
      for (let x of buf) {
        crc = CRC_TABLE[(crc ^ x) & 255] ^ crc >>> 8;
      }
      return (crc ^ -1) >>> 0;
    }
    module2.exports = crc322;
  }
});
var require_yauzl = (0, import_chunk_HGA3LSQY.__commonJS)({
  "node_modules/yauzl/index.js"(exports2) {
    (0, import_chunk_HGA3LSQY.init_always_loaded)();
    var fs = (0, import_chunk_HGA3LSQY.__require)("fs");
    var zlib = (0, import_chunk_HGA3LSQY.__require)("zlib");
    var fd_slicer = require_fd_slicer();
    var util = (0, import_chunk_HGA3LSQY.__require)("util");
    var EventEmitter = (0, import_chunk_HGA3LSQY.__require)("events").EventEmitter;
    var Transform = (0, import_chunk_HGA3LSQY.__require)("stream").Transform;
    var PassThrough = (0, import_chunk_HGA3LSQY.__require)("stream").PassThrough;
    var Writable = (0, import_chunk_HGA3LSQY.__require)("stream").Writable;
    var crc322 = typeof zlib.crc32 === "function" ? zlib.crc32 : require_crc32();
    exports2.open = open;
    exports2.fromFd = fromFd;
    exports2.fromBuffer = fromBuffer;
    exports2.fromRandomAccessReader = fromRandomAccessReader;
    exports2.openPromise = openPromise;
    exports2.fromFdPromise = fromFdPromise;
    exports2.fromBufferPromise = fromBufferPromise2;
    exports2.fromRandomAccessReaderPromise = fromRandomAccessReaderPromise;
    exports2.dosDateTimeToDate = dosDateTimeToDate;
    exports2.getFileNameLowLevel = getFileNameLowLevel2;
    exports2.validateFileName = validateFileName;
    exports2.parseExtraFields = parseExtraFields;
    exports2.ZipFile = ZipFile;
    exports2.Entry = Entry;
    exports2.LocalFileHeader = LocalFileHeader;
    exports2.RandomAccessReader = RandomAccessReader;
    function openPromise(path, options2) {
      return new Promise((resolve, reject) => {
        open(path, { ...options2, lazyEntries: true }, function(err, zipfile) {
          if (err) return reject(err);
          resolve(zipfile);
        });
      });
    }
    function fromFdPromise(fd, options2) {
      return new Promise((resolve, reject) => {
        fromFd(fd, { ...options2, lazyEntries: true }, function(err, zipfile) {
          if (err) return reject(err);
          resolve(zipfile);
        });
      });
    }
    function fromBufferPromise2(buffer, options2) {
      return new Promise((resolve, reject) => {
        fromBuffer(buffer, { ...options2, lazyEntries: true }, function(err, zipfile) {
          if (err) return reject(err);
          resolve(zipfile);
        });
      });
    }
    function fromRandomAccessReaderPromise(reader, totalSize, options2) {
      return new Promise((resolve, reject) => {
        fromRandomAccessReader(reader, totalSize, { ...options2, lazyEntries: true }, function(err, zipfile) {
          if (err) return reject(err);
          resolve(zipfile);
        });
      });
    }
    function open(path, options2, callback) {
      if (typeof options2 === "function") {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) options2 = {};
      if (options2.autoClose == null) options2.autoClose = true;
      if (options2.lazyEntries == null) options2.lazyEntries = false;
      if (options2.decodeStrings == null) options2.decodeStrings = true;
      if (options2.validateEntrySizes == null) options2.validateEntrySizes = true;
      if (options2.strictFileNames == null) options2.strictFileNames = false;
      if (callback == null) callback = defaultCallback;
      fs.open(path, "r", function(err, fd) {
        if (err) return callback(err);
        fromFd(fd, options2, function(err2, zipfile) {
          if (err2) fs.close(fd, defaultCallback);
          callback(err2, zipfile);
        });
      });
    }
    function fromFd(fd, options2, callback) {
      if (typeof options2 === "function") {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) options2 = {};
      if (options2.autoClose == null) options2.autoClose = false;
      if (options2.lazyEntries == null) options2.lazyEntries = false;
      if (options2.decodeStrings == null) options2.decodeStrings = true;
      if (options2.validateEntrySizes == null) options2.validateEntrySizes = true;
      if (options2.strictFileNames == null) options2.strictFileNames = false;
      if (callback == null) callback = defaultCallback;
      fs.fstat(fd, function(err, stats) {
        if (err) return callback(err);
        var reader = new fd_slicer.FdSlicer(fd);
        fromRandomAccessReader(reader, stats.size, options2, callback);
      });
    }
    function fromBuffer(buffer, options2, callback) {
      if (typeof options2 === "function") {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) options2 = {};
      options2.autoClose = false;
      if (options2.lazyEntries == null) options2.lazyEntries = false;
      if (options2.decodeStrings == null) options2.decodeStrings = true;
      if (options2.validateEntrySizes == null) options2.validateEntrySizes = true;
      if (options2.strictFileNames == null) options2.strictFileNames = false;
      var reader = new fd_slicer.BufferSlicer(buffer);
      fromRandomAccessReader(reader, buffer.length, options2, callback);
    }
    function fromRandomAccessReader(reader, totalSize, options2, callback) {
      if (typeof options2 === "function") {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) options2 = {};
      if (options2.autoClose == null) options2.autoClose = true;
      if (options2.lazyEntries == null) options2.lazyEntries = false;
      if (options2.decodeStrings == null) options2.decodeStrings = true;
      var decodeStrings = !!options2.decodeStrings;
      if (options2.validateEntrySizes == null) options2.validateEntrySizes = true;
      if (options2.strictFileNames == null) options2.strictFileNames = false;
      if (callback == null) callback = defaultCallback;
      if (typeof totalSize !== "number") throw new Error("expected totalSize parameter to be a number");
      if (totalSize > Number.MAX_SAFE_INTEGER) {
        throw new Error("zip file too large. only file sizes up to 2^52 are supported due to JavaScript's Number type being an IEEE 754 double.");
      }
      reader.ref();
      var eocdrWithoutCommentSize = 22;
      var zip64EocdlSize = 20;
      var maxCommentSize = 65535;
      var bufferSize = Math.min(zip64EocdlSize + eocdrWithoutCommentSize + maxCommentSize, totalSize);
      var buffer = newBuffer(bufferSize);
      var bufferReadStart = totalSize - buffer.length;
      readAndAssertNoEof(reader, buffer, 0, bufferSize, bufferReadStart, function(err) {
        if (err) return callback(err);
        for (var i = bufferSize - eocdrWithoutCommentSize; i >= 0; i -= 1) {
          if (buffer.readUInt32LE(i) !== 101010256) continue;
          var eocdrBuffer = buffer.subarray(i);
          var diskNumber = eocdrBuffer.readUInt16LE(4);
          var entryCount = eocdrBuffer.readUInt16LE(10);
          var centralDirectoryOffset = eocdrBuffer.readUInt32LE(16);
          var commentLength = eocdrBuffer.readUInt16LE(20);
          var expectedCommentLength = eocdrBuffer.length - eocdrWithoutCommentSize;
          if (commentLength !== expectedCommentLength) {
            return callback(new Error("Invalid comment length. Expected: " + expectedCommentLength + ". Found: " + commentLength + ". Are there extra bytes at the end of the file? Or is the end of central dir signature `PK\u263A\u263B` in the comment?"));
          }
          var comment = decodeStrings ? decodeBuffer(eocdrBuffer.subarray(22), false) : eocdrBuffer.subarray(22);
          if (i - zip64EocdlSize >= 0 && buffer.readUInt32LE(i - zip64EocdlSize) === 117853008) {
            var zip64EocdlBuffer = buffer.subarray(i - zip64EocdlSize, i - zip64EocdlSize + zip64EocdlSize);
            var zip64EocdrOffset = readUInt64LE(zip64EocdlBuffer, 8);
            var zip64EocdrBuffer = newBuffer(56);
            return readAndAssertNoEof(reader, zip64EocdrBuffer, 0, zip64EocdrBuffer.length, zip64EocdrOffset, function(err2) {
              if (err2) return callback(err2);
              if (zip64EocdrBuffer.readUInt32LE(0) !== 101075792) {
                return callback(new Error("invalid zip64 end of central directory record signature"));
              }
              diskNumber = zip64EocdrBuffer.readUInt32LE(16);
              if (diskNumber !== 0) {
                return callback(new Error("multi-disk zip files are not supported: found disk number: " + diskNumber));
              }
              entryCount = readUInt64LE(zip64EocdrBuffer, 32);
              centralDirectoryOffset = readUInt64LE(zip64EocdrBuffer, 48);
              return callback(null, new ZipFile(reader, centralDirectoryOffset, totalSize, entryCount, comment, options2.autoClose, options2.lazyEntries, decodeStrings, options2.validateEntrySizes, options2.strictFileNames));
            });
          }
          if (diskNumber !== 0) {
            return callback(new Error("multi-disk zip files are not supported: found disk number: " + diskNumber));
          }
          return callback(null, new ZipFile(reader, centralDirectoryOffset, totalSize, entryCount, comment, options2.autoClose, options2.lazyEntries, decodeStrings, options2.validateEntrySizes, options2.strictFileNames));
        }
        callback(new Error("End of central directory record signature not found. Either not a zip file, or file is truncated."));
      });
    }
    util.inherits(ZipFile, EventEmitter);
    function ZipFile(reader, centralDirectoryOffset, fileSize, entryCount, comment, autoClose, lazyEntries, decodeStrings, validateEntrySizes, strictFileNames) {
      var self = this;
      EventEmitter.call(self);
      self.reader = reader;
      self.reader.on("error", function(err) {
        emitError(self, err);
      });
      self.reader.once("close", function() {
        self.emit("close");
      });
      self.readEntryCursor = centralDirectoryOffset;
      self.fileSize = fileSize;
      self.entryCount = entryCount;
      self.comment = comment;
      self.entriesRead = 0;
      self.autoClose = !!autoClose;
      self.lazyEntries = !!lazyEntries;
      self.decodeStrings = !!decodeStrings;
      self.validateEntrySizes = !!validateEntrySizes;
      self.strictFileNames = !!strictFileNames;
      self.isOpen = true;
      self.emittedError = false;
      self.hasEachEntryBeenCalled = false;
      if (!self.lazyEntries) self._readEntry();
    }
    ZipFile.prototype.close = function() {
      if (!this.isOpen) return;
      this.isOpen = false;
      this.reader.unref();
    };
    function emitErrorAndAutoClose(self, err) {
      if (self.autoClose) self.close();
      emitError(self, err);
    }
    function emitError(self, err) {
      if (self.emittedError) return;
      self.emittedError = true;
      self.emit("error", err);
    }
    ZipFile.prototype.readEntry = function() {
      if (!this.lazyEntries) throw new Error("readEntry() called without lazyEntries:true");
      this._readEntry();
    };
    ZipFile.prototype._readEntry = function() {
      var self = this;
      if (self.entryCount === self.entriesRead) {
        setImmediate(function() {
          if (self.autoClose) self.close();
          if (self.emittedError) return;
          self.emit("end");
        });
        return;
      }
      if (self.emittedError) return;
      var buffer = newBuffer(46);
      readAndAssertNoEof(self.reader, buffer, 0, buffer.length, self.readEntryCursor, function(err) {
        if (err) return emitErrorAndAutoClose(self, err);
        if (self.emittedError) return;
        var entry = new Entry();
        var signature = buffer.readUInt32LE(0);
        if (signature !== 33639248) return emitErrorAndAutoClose(self, new Error("invalid central directory file header signature: 0x" + signature.toString(16)));
        entry.versionMadeBy = buffer.readUInt16LE(4);
        entry.versionNeededToExtract = buffer.readUInt16LE(6);
        entry.generalPurposeBitFlag = buffer.readUInt16LE(8);
        entry.compressionMethod = buffer.readUInt16LE(10);
        entry.lastModFileTime = buffer.readUInt16LE(12);
        entry.lastModFileDate = buffer.readUInt16LE(14);
        entry.crc32 = buffer.readUInt32LE(16);
        entry.compressedSize = buffer.readUInt32LE(20);
        entry.uncompressedSize = buffer.readUInt32LE(24);
        entry.fileNameLength = buffer.readUInt16LE(28);
        entry.extraFieldLength = buffer.readUInt16LE(30);
        entry.fileCommentLength = buffer.readUInt16LE(32);
        entry.internalFileAttributes = buffer.readUInt16LE(36);
        entry.externalFileAttributes = buffer.readUInt32LE(38);
        entry.relativeOffsetOfLocalHeader = buffer.readUInt32LE(42);
        if (entry.generalPurposeBitFlag & 64) return emitErrorAndAutoClose(self, new Error("strong encryption is not supported"));
        self.readEntryCursor += 46;
        buffer = newBuffer(entry.fileNameLength + entry.extraFieldLength + entry.fileCommentLength);
        readAndAssertNoEof(self.reader, buffer, 0, buffer.length, self.readEntryCursor, function(err2) {
          if (err2) return emitErrorAndAutoClose(self, err2);
          if (self.emittedError) return;
          entry.fileNameRaw = buffer.subarray(0, entry.fileNameLength);
          var fileCommentStart = entry.fileNameLength + entry.extraFieldLength;
          entry.extraFieldRaw = buffer.subarray(entry.fileNameLength, fileCommentStart);
          entry.fileCommentRaw = buffer.subarray(fileCommentStart, fileCommentStart + entry.fileCommentLength);
          try {
            entry.extraFields = parseExtraFields(entry.extraFieldRaw);
          } catch (err3) {
            return emitErrorAndAutoClose(self, err3);
          }
          if (self.decodeStrings) {
            var isUtf8 = (entry.generalPurposeBitFlag & 2048) !== 0;
            entry.fileComment = decodeBuffer(entry.fileCommentRaw, isUtf8);
            entry.fileName = getFileNameLowLevel2(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, self.strictFileNames);
            var errorMessage = validateFileName(entry.fileName);
            if (errorMessage != null) return emitErrorAndAutoClose(self, new Error(errorMessage));
          } else {
            entry.fileComment = entry.fileCommentRaw;
            entry.fileName = entry.fileNameRaw;
          }
          entry.comment = entry.fileComment;
          self.readEntryCursor += buffer.length;
          self.entriesRead += 1;
          for (var i = 0; i < entry.extraFields.length; i++) {
            var extraField = entry.extraFields[i];
            if (extraField.id !== 1) continue;
            var zip64EiefBuffer = extraField.data;
            var index = 0;
            if (entry.uncompressedSize === 4294967295) {
              if (index + 8 > zip64EiefBuffer.length) {
                return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include uncompressed size"));
              }
              entry.uncompressedSize = readUInt64LE(zip64EiefBuffer, index);
              index += 8;
            }
            if (entry.compressedSize === 4294967295) {
              if (index + 8 > zip64EiefBuffer.length) {
                return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include compressed size"));
              }
              entry.compressedSize = readUInt64LE(zip64EiefBuffer, index);
              index += 8;
            }
            if (entry.relativeOffsetOfLocalHeader === 4294967295) {
              if (index + 8 > zip64EiefBuffer.length) {
                return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include relative header offset"));
              }
              entry.relativeOffsetOfLocalHeader = readUInt64LE(zip64EiefBuffer, index);
              index += 8;
            }
            break;
          }
          if (self.validateEntrySizes && entry.compressionMethod === 0) {
            var expectedCompressedSize = entry.uncompressedSize;
            if (entry.isEncrypted()) {
              expectedCompressedSize += 12;
            }
            if (entry.compressedSize !== expectedCompressedSize) {
              var msg = "compressed/uncompressed size mismatch for stored file: " + entry.compressedSize + " != " + entry.uncompressedSize;
              return emitErrorAndAutoClose(self, new Error(msg));
            }
          }
          self.emit("entry", entry);
          if (!self.lazyEntries) self._readEntry();
        });
      });
    };
    ZipFile.prototype.eachEntry = function() {
      const self = this;
      if (!self.lazyEntries) throw new Error("eachEntry() requires lazyEntries: true");
      if (self.hasEachEntryBeenCalled) throw new Error("eachEntry() must only be called once per ZipFile");
      self.hasEachEntryBeenCalled = true;
      let pendingResolveReject = null;
      self.on("entry", onEntry);
      self.on("end", onEnd);
      self.on("error", onError);
      function cleanup() {
        self.removeListener("entry", onEntry);
        self.removeListener("end", onEnd);
        self.removeListener("error", onError);
        if (self.autoClose) self.close();
      }
      function onEntry(entry) {
        let { resolve } = pendingResolveReject;
        pendingResolveReject = null;
        resolve({ value: entry });
      }
      function onEnd() {
        let { resolve } = pendingResolveReject;
        pendingResolveReject = null;
        cleanup();
        resolve({ done: true });
      }
      function onError(err) {
        let { reject } = pendingResolveReject;
        pendingResolveReject = null;
        cleanup();
        reject(err);
      }
      return {
        [Symbol.asyncIterator]() {
          return this;
        },
        next() {
          const promise = new Promise((resolve, reject) => {
            if (pendingResolveReject != null) throw new Error("next() called before previous Promise was resolved.");
            pendingResolveReject = { resolve, reject };
          });
          self.readEntry();
          return promise;
        },
        return(value) {
          cleanup();
          return Promise.resolve({ done: true, value });
        },
        throw(value) {
          cleanup();
          return Promise.reject(value);
        }
      };
    };
    ZipFile.prototype.openReadStream = function(entry, options2, callback) {
      var self = this;
      var relativeStart = 0;
      var relativeEnd = entry.compressedSize;
      if (callback == null) {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) {
        options2 = {};
      } else {
        if (options2.decodeFileData === false) {
          if (options2.decrypt != null) {
            throw new Error("cannot use options.decrypt when options.decodeFileData === false");
          }
          if (options2.decompress != null) {
            throw new Error("cannot use options.decompress when options.decodeFileData === false");
          }
        } else {
          if (options2.decrypt != null) {
            if (!entry.isEncrypted()) {
              throw new Error("options.decrypt can only be specified for encrypted entries. See also option decodeFileData.");
            }
            if (options2.decrypt !== false) throw new Error("invalid options.decrypt value: " + options2.decrypt);
            if (entry.isCompressed()) {
              if (options2.decompress !== false) throw new Error("entry is encrypted and compressed, and options.decompress !== false. See also option decodeFileData.");
            }
          }
          if (options2.decompress != null) {
            if (!entry.isCompressed()) {
              throw new Error("options.decompress can only be specified for compressed entries. See also option decodeFileData.");
            }
            if (!(options2.decompress === false || options2.decompress === true)) {
              throw new Error("invalid options.decompress value: " + options2.decompress);
            }
            decompress = options2.decompress;
          }
        }
        if (options2.start != null) {
          relativeStart = options2.start;
          if (relativeStart < 0) throw new Error("options.start < 0");
          if (relativeStart > entry.compressedSize) throw new Error("options.start > entry.compressedSize");
        }
        if (options2.end != null) {
          relativeEnd = options2.end;
          if (relativeEnd < 0) throw new Error("options.end < 0");
          if (relativeEnd > entry.compressedSize) throw new Error("options.end > entry.compressedSize");
          if (relativeEnd < relativeStart) throw new Error("options.end < options.start");
        }
      }
      var rawMode = options2.decodeFileData === false || // Explicitly requested raw.
      (entry.compressionMethod === 0 || // Naturally without compression.
      entry.compressionMethod === 8 && options2.decompress === false) && (!entry.isEncrypted() || // Naturally without encryption.
      options2.decrypt === false);
      if (options2.start != null || options2.end != null) {
        if (!rawMode) throw new Error("start/end range require options.decodeFileData === false for non-trivial encoded entries.");
      }
      if (!self.isOpen) return callback(new Error("closed"));
      if (entry.isEncrypted() && !rawMode) {
        if (options2.decrypt !== false) return callback(new Error("entry is encrypted, and options.decodeFileData !== false"));
      }
      var decompress;
      if (rawMode) {
        decompress = false;
      } else if (entry.compressionMethod === 8) {
        decompress = options2.decodeFileData !== true;
      } else {
        return callback(new Error("unsupported compression method: " + entry.compressionMethod));
      }
      self.readLocalFileHeader(entry, { minimal: true }, function(err, localFileHeader) {
        if (err) return callback(err);
        self.openReadStreamLowLevel(
          localFileHeader.fileDataStart,
          entry.compressedSize,
          relativeStart,
          relativeEnd,
          decompress,
          entry.uncompressedSize,
          callback
        );
      });
    };
    ZipFile.prototype.openReadStreamLowLevel = function(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize, callback) {
      var self = this;
      var fileDataEnd = fileDataStart + compressedSize;
      var readStream = self.reader.createReadStream({
        start: fileDataStart + relativeStart,
        end: fileDataStart + relativeEnd
      });
      var endpointStream = readStream;
      if (decompress) {
        var destroyed = false;
        var inflateFilter = zlib.createInflateRaw();
        readStream.on("error", function(err) {
          setImmediate(function() {
            if (!destroyed) inflateFilter.emit("error", err);
          });
        });
        readStream.pipe(inflateFilter);
        if (self.validateEntrySizes) {
          endpointStream = new AssertByteCountStream(uncompressedSize);
          inflateFilter.on("error", function(err) {
            setImmediate(function() {
              if (!destroyed) endpointStream.emit("error", err);
            });
          });
          inflateFilter.pipe(endpointStream);
        } else {
          endpointStream = inflateFilter;
        }
        installDestroyFn(endpointStream, function() {
          destroyed = true;
          if (inflateFilter !== endpointStream) inflateFilter.unpipe(endpointStream);
          readStream.unpipe(inflateFilter);
          readStream.destroy();
        });
      }
      callback(null, endpointStream);
    };
    ZipFile.prototype.readLocalFileHeader = function(entry, options2, callback) {
      var self = this;
      if (callback == null) {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) options2 = {};
      self.reader.ref();
      var buffer = newBuffer(30);
      readAndAssertNoEof(self.reader, buffer, 0, buffer.length, entry.relativeOffsetOfLocalHeader, function(err) {
        try {
          if (err) return callback(err);
          var signature = buffer.readUInt32LE(0);
          if (signature !== 67324752) {
            return callback(new Error("invalid local file header signature: 0x" + signature.toString(16)));
          }
          var fileNameLength = buffer.readUInt16LE(26);
          var extraFieldLength = buffer.readUInt16LE(28);
          var fileDataStart = entry.relativeOffsetOfLocalHeader + 30 + fileNameLength + extraFieldLength;
          if (fileDataStart + entry.compressedSize > self.fileSize) {
            return callback(new Error("file data overflows file bounds: " + fileDataStart + " + " + entry.compressedSize + " > " + self.fileSize));
          }
          if (options2.minimal) {
            return callback(null, { fileDataStart });
          }
          var localFileHeader = new LocalFileHeader();
          localFileHeader.fileDataStart = fileDataStart;
          localFileHeader.versionNeededToExtract = buffer.readUInt16LE(4);
          localFileHeader.generalPurposeBitFlag = buffer.readUInt16LE(6);
          localFileHeader.compressionMethod = buffer.readUInt16LE(8);
          localFileHeader.lastModFileTime = buffer.readUInt16LE(10);
          localFileHeader.lastModFileDate = buffer.readUInt16LE(12);
          localFileHeader.crc32 = buffer.readUInt32LE(14);
          localFileHeader.compressedSize = buffer.readUInt32LE(18);
          localFileHeader.uncompressedSize = buffer.readUInt32LE(22);
          localFileHeader.fileNameLength = fileNameLength;
          localFileHeader.extraFieldLength = extraFieldLength;
          buffer = newBuffer(fileNameLength + extraFieldLength);
          self.reader.ref();
          readAndAssertNoEof(self.reader, buffer, 0, buffer.length, entry.relativeOffsetOfLocalHeader + 30, function(err2) {
            try {
              if (err2) return callback(err2);
              localFileHeader.fileName = buffer.subarray(0, fileNameLength);
              localFileHeader.extraField = buffer.subarray(fileNameLength);
              return callback(null, localFileHeader);
            } finally {
              self.reader.unref();
            }
          });
        } finally {
          self.reader.unref();
        }
      });
    };
    ZipFile.prototype.openReadStreamPromise = function(entry, options2) {
      return new Promise((resolve, reject) => {
        this.openReadStream(entry, options2, function(err, readStream) {
          if (err) return reject(err);
          resolve(readStream);
        });
      });
    };
    ZipFile.prototype.openReadStreamLowLevelPromise = function(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize) {
      return new Promise((resolve, reject) => {
        this.openReadStream(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize, function(err, readStream) {
          if (err) return reject(err);
          resolve(readStream);
        });
      });
    };
    ZipFile.prototype.readLocalFileHeaderPromise = function(entry, options2) {
      return new Promise((resolve, reject) => {
        this.readLocalFileHeader(entry, options2, function(err, localFileHeader) {
          if (err) return reject(err);
          resolve(localFileHeader);
        });
      });
    };
    function Entry() {
    }
    Entry.prototype.getLastModDate = function(options2) {
      if (options2 == null) options2 = {};
      if (!options2.forceDosFormat) {
        for (var i = 0; i < this.extraFields.length; i++) {
          var extraField = this.extraFields[i];
          if (extraField.id === 21589) {
            var data = extraField.data;
            if (data.length < 5) continue;
            var flags = data[0];
            var HAS_MTIME = 1;
            if (!(flags & HAS_MTIME)) continue;
            var posixTimestamp = data.readInt32LE(1);
            return new Date(posixTimestamp * 1e3);
          } else if (extraField.id === 10) {
            var data = extraField.data;
            if (data.length !== 32) continue;
            if (data.readUInt16LE(4) !== 1) continue;
            if (data.readUInt16LE(6) !== 24) continue;
            var hundredNanoSecondsSince1601 = data.readUInt32LE(8) + 4294967296 * data.readInt32LE(12);
            var millisecondsSince1970 = hundredNanoSecondsSince1601 / 1e4 - 116444736e5;
            return new Date(millisecondsSince1970);
          }
        }
      }
      return dosDateTimeToDate(this.lastModFileDate, this.lastModFileTime, options2.timezone);
    };
    Entry.prototype.canDecodeFileData = function() {
      return !this.isEncrypted() && (this.compressionMethod === 0 || this.compressionMethod === 8);
    };
    Entry.prototype.isEncrypted = function() {
      return (this.generalPurposeBitFlag & 1) !== 0;
    };
    Entry.prototype.isCompressed = function() {
      return this.compressionMethod === 8;
    };
    function LocalFileHeader() {
    }
    function dosDateTimeToDate(date, time, timezone) {
      var day = date & 31;
      var month = (date >> 5 & 15) - 1;
      var year = (date >> 9 & 127) + 1980;
      var millisecond = 0;
      var second = (time & 31) * 2;
      var minute = time >> 5 & 63;
      var hour = time >> 11 & 31;
      if (timezone == null || timezone === "local") {
        return new Date(year, month, day, hour, minute, second, millisecond);
      } else if (timezone === "UTC") {
        return new Date(Date.UTC(year, month, day, hour, minute, second, millisecond));
      } else {
        throw new Error("unrecognized options.timezone: " + options.timezone);
      }
    }
    function getFileNameLowLevel2(generalPurposeBitFlag, fileNameBuffer, extraFields, strictFileNames) {
      var fileName = null;
      for (var i = 0; i < extraFields.length; i++) {
        var extraField = extraFields[i];
        if (extraField.id === 28789) {
          if (extraField.data.length < 6) {
            continue;
          }
          if (extraField.data.readUInt8(0) !== 1) {
            continue;
          }
          var oldNameCrc32 = extraField.data.readUInt32LE(1);
          if (crc322(fileNameBuffer) !== oldNameCrc32) {
            continue;
          }
          fileName = decodeBuffer(extraField.data.subarray(5), true);
          break;
        }
      }
      if (fileName == null) {
        var isUtf8 = (generalPurposeBitFlag & 2048) !== 0;
        fileName = decodeBuffer(fileNameBuffer, isUtf8);
      }
      if (!strictFileNames) {
        fileName = fileName.replace(/\\/g, "/");
      }
      return fileName;
    }
    function validateFileName(fileName) {
      if (fileName.indexOf("\\") !== -1) {
        return "invalid characters in fileName: " + fileName;
      }
      if (/^[a-zA-Z]:/.test(fileName) || /^\//.test(fileName)) {
        return "absolute path: " + fileName;
      }
      if (fileName.split("/").indexOf("..") !== -1) {
        return "invalid relative path: " + fileName;
      }
      return null;
    }
    function parseExtraFields(extraFieldBuffer) {
      var extraFields = [];
      var i = 0;
      while (i < extraFieldBuffer.length - 3) {
        var headerId = extraFieldBuffer.readUInt16LE(i + 0);
        var dataSize = extraFieldBuffer.readUInt16LE(i + 2);
        var dataStart = i + 4;
        var dataEnd = dataStart + dataSize;
        if (dataEnd > extraFieldBuffer.length) throw new Error("extra field length exceeds extra field buffer size");
        var dataBuffer = extraFieldBuffer.subarray(dataStart, dataEnd);
        extraFields.push({
          id: headerId,
          data: dataBuffer
        });
        i = dataEnd;
      }
      return extraFields;
    }
    function readAndAssertNoEof(reader, buffer, offset, length, position, callback) {
      if (length === 0) {
        return setImmediate(function() {
          callback(null, newBuffer(0));
        });
      }
      reader.read(buffer, offset, length, position, function(err, bytesRead) {
        if (err) return callback(err);
        if (bytesRead < length) {
          return callback(new Error("unexpected EOF"));
        }
        callback();
      });
    }
    util.inherits(AssertByteCountStream, Transform);
    function AssertByteCountStream(byteCount) {
      Transform.call(this);
      this.actualByteCount = 0;
      this.expectedByteCount = byteCount;
    }
    AssertByteCountStream.prototype._transform = function(chunk, encoding, cb) {
      this.actualByteCount += chunk.length;
      if (this.actualByteCount > this.expectedByteCount) {
        var msg = "too many bytes in the stream. expected " + this.expectedByteCount + ". got at least " + this.actualByteCount;
        return cb(new Error(msg));
      }
      cb(null, chunk);
    };
    AssertByteCountStream.prototype._flush = function(cb) {
      if (this.actualByteCount < this.expectedByteCount) {
        var msg = "not enough bytes in the stream. expected " + this.expectedByteCount + ". got only " + this.actualByteCount;
        return cb(new Error(msg));
      }
      cb();
    };
    util.inherits(RandomAccessReader, EventEmitter);
    function RandomAccessReader() {
      EventEmitter.call(this);
      this.refCount = 0;
    }
    RandomAccessReader.prototype.ref = function() {
      this.refCount += 1;
    };
    RandomAccessReader.prototype.unref = function() {
      var self = this;
      self.refCount -= 1;
      if (self.refCount > 0) return;
      if (self.refCount < 0) throw new Error("invalid unref");
      self.close(onCloseDone);
      function onCloseDone(err) {
        if (err) return self.emit("error", err);
        self.emit("close");
      }
    };
    RandomAccessReader.prototype.createReadStream = function(options2) {
      if (options2 == null) options2 = {};
      var start = options2.start;
      var end = options2.end;
      if (start === end) {
        var emptyStream = new PassThrough();
        setImmediate(function() {
          emptyStream.end();
        });
        return emptyStream;
      }
      var stream = this._readStreamForRange(start, end);
      var destroyed = false;
      var refUnrefFilter = new RefUnrefFilter(this);
      stream.on("error", function(err) {
        setImmediate(function() {
          if (!destroyed) refUnrefFilter.emit("error", err);
        });
      });
      installDestroyFn(refUnrefFilter, function() {
        stream.unpipe(refUnrefFilter);
        refUnrefFilter.unref();
        stream.destroy();
      });
      var byteCounter = new AssertByteCountStream(end - start);
      refUnrefFilter.on("error", function(err) {
        setImmediate(function() {
          if (!destroyed) byteCounter.emit("error", err);
        });
      });
      installDestroyFn(byteCounter, function() {
        destroyed = true;
        refUnrefFilter.unpipe(byteCounter);
        refUnrefFilter.destroy();
      });
      return stream.pipe(refUnrefFilter).pipe(byteCounter);
    };
    RandomAccessReader.prototype._readStreamForRange = function(start, end) {
      throw new Error("not implemented");
    };
    RandomAccessReader.prototype.read = function(buffer, offset, length, position, callback) {
      var readStream = this.createReadStream({ start: position, end: position + length });
      var writeStream = new Writable();
      var written = 0;
      writeStream._write = function(chunk, encoding, cb) {
        chunk.copy(buffer, offset + written, 0, chunk.length);
        written += chunk.length;
        cb();
      };
      writeStream.on("finish", callback);
      readStream.on("error", function(error) {
        callback(error);
      });
      readStream.pipe(writeStream);
    };
    RandomAccessReader.prototype.close = function(callback) {
      setImmediate(callback);
    };
    util.inherits(RefUnrefFilter, PassThrough);
    function RefUnrefFilter(context) {
      PassThrough.call(this);
      this.context = context;
      this.context.ref();
      this.unreffedYet = false;
    }
    RefUnrefFilter.prototype._flush = function(cb) {
      this.unref();
      cb();
    };
    RefUnrefFilter.prototype.unref = function(cb) {
      if (this.unreffedYet) return;
      this.unreffedYet = true;
      this.context.unref();
    };
    var cp437 = "\0\u263A\u263B\u2665\u2666\u2663\u2660\u2022\u25D8\u25CB\u25D9\u2642\u2640\u266A\u266B\u263C\u25BA\u25C4\u2195\u203C\xB6\xA7\u25AC\u21A8\u2191\u2193\u2192\u2190\u221F\u2194\u25B2\u25BC !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~\u2302\xC7\xFC\xE9\xE2\xE4\xE0\xE5\xE7\xEA\xEB\xE8\xEF\xEE\xEC\xC4\xC5\xC9\xE6\xC6\xF4\xF6\xF2\xFB\xF9\xFF\xD6\xDC\xA2\xA3\xA5\u20A7\u0192\xE1\xED\xF3\xFA\xF1\xD1\xAA\xBA\xBF\u2310\xAC\xBD\xBC\xA1\xAB\xBB\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255D\u255C\u255B\u2510\u2514\u2534\u252C\u251C\u2500\u253C\u255E\u255F\u255A\u2554\u2569\u2566\u2560\u2550\u256C\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256B\u256A\u2518\u250C\u2588\u2584\u258C\u2590\u2580\u03B1\xDF\u0393\u03C0\u03A3\u03C3\xB5\u03C4\u03A6\u0398\u03A9\u03B4\u221E\u03C6\u03B5\u2229\u2261\xB1\u2265\u2264\u2320\u2321\xF7\u2248\xB0\u2219\xB7\u221A\u207F\xB2\u25A0\xA0";
    function decodeBuffer(buffer, isUtf8) {
      if (isUtf8) {
        return buffer.toString("utf8");
      } else {
        var result = "";
        for (var i = 0; i < buffer.length; i++) {
          result += cp437[buffer[i]];
        }
        return result;
      }
    }
    function readUInt64LE(buffer, offset) {
      var lower32 = buffer.readUInt32LE(offset);
      var upper32 = buffer.readUInt32LE(offset + 4);
      return upper32 * 4294967296 + lower32;
    }
    var newBuffer;
    if (typeof Buffer.allocUnsafe === "function") {
      newBuffer = function(len) {
        return Buffer.allocUnsafe(len);
      };
    } else {
      newBuffer = function(len) {
        return new Buffer(len);
      };
    }
    function installDestroyFn(stream, fn) {
      if (typeof stream.destroy === "function") {
        stream._destroy = function(err, cb) {
          fn();
          if (cb != null) cb(err);
        };
      } else {
        stream.destroy = fn;
      }
    }
    function defaultCallback(err) {
      if (err) throw err;
    }
  }
});
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var pattern = /Tenon-Release: (1|2) (\S+) (\S+) ([0-9a-f]{64})(?: ([\w-]+))?/;
function stampText({ name, version, hash, marketplace }) {
  const what = `${encodeURI(name)} ${encodeURI(version)} ${hash}`;
  return `Tenon-Release: ${marketplace ? `2 ${what} ${marketplace}` : `1 ${what}`}`;
}
function stampIn(text2) {
  const [, format, name, version, hash, marketplace] = pattern.exec(text2 ?? "") ?? [];
  if (!name || !version || !hash) return void 0;
  return { name: unescapeOrKeep(name), version: unescapeOrKeep(version), hash, ...format === "2" && { marketplace } };
}
function sharedTag(name, version = "0.0.0") {
  return `${name}-v${version}`;
}
function isPrerelease(version) {
  return /^\d+\.\d+\.\d+-/.test(version);
}
function checkVersionIsFree(stamp, published, where) {
  if (published?.name !== stamp.name || published.version !== stamp.version || published.hash === stamp.hash) return;
  throw versionExists(`${stamp.name} ${stamp.version} is already published in ${where}, with other bytes.`);
}
function versionExists(message) {
  return new import_chunk_HGA3LSQY.TenonError("version_exists", message, {
    fix: "Raise the extension's version, and publish under a new tag."
  });
}
function unescapeOrKeep(text2) {
  try {
    return decodeURI(text2);
  } catch {
    return text2;
  }
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_generation)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_limits)();
var import_yauzl = (0, import_chunk_HGA3LSQY.__toESM)(require_yauzl(), 1);
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var Extraction = class _Extraction {
  archive;
  #dir;
  #budget;
  /** The path that each link leads to, until it has been copied. */
  #links = /* @__PURE__ */ new Map();
  #fd;
  static async into(archive, dir, read) {
    const extraction = new _Extraction(archive, dir);
    try {
      const result = await read(extraction);
      for (const link of extraction.#links.keys()) extraction.#settle(link, []);
      return result;
    } catch (error) {
      if ((0, import_chunk_HGA3LSQY.isTenonError)(error) || error instanceof Error && "syscall" in error) throw error;
      throw new import_chunk_HGA3LSQY.TenonError(
        "archive_damaged",
        `${archive} is truncated, damaged or not an archive: ${(0, import_chunk_HGA3LSQY.messageOf)(error)}`,
        {
          fix: "Fetch it again. tenon reads .tar.gz, .tar, .zip and .mcpb.",
          cause: error
        }
      );
    } finally {
      extraction.#close();
    }
  }
  constructor(archive, dir) {
    this.archive = archive;
    this.#dir = dir;
    this.#budget = new import_chunk_GZWGIXGE.Budget(archive);
  }
  get linkTargets() {
    return [...this.#links.values()];
  }
  begin({ name, kind, mode, size, target = "" }) {
    this.#close();
    if (kind === "other") throw (0, import_chunk_GZWGIXGE.refusedEntry)(this.archive, name, "is neither a regular file nor a folder");
    const path = (0, import_chunk_GZWGIXGE.entryPath)(this.archive, name);
    if (path === "" && kind === "folder") return;
    this.#budget.add(path, size);
    if (path.split("/")[0] === "__MACOSX") return;
    const file = (0, import_node_path3.join)(this.#dir, path);
    try {
      (0, import_node_fs3.mkdirSync)(kind === "folder" ? file : (0, import_node_path3.dirname)(file), { recursive: true });
      if (kind === "file") this.#fd = (0, import_node_fs3.openSync)(file, "wx", mode & 73 ? 493 : 420);
    } catch (error) {
      const code = (0, import_chunk_HGA3LSQY.codeOf)(error);
      if (code === "EEXIST" || code === "ENOTDIR") throw this.#collision(name);
      throw code === "ENAMETOOLONG" ? (0, import_chunk_GZWGIXGE.refusedEntry)(this.archive, name, "has too long a name") : error;
    }
    if (kind === "link") this.#addLink(path, target);
  }
  write(chunk) {
    if (this.#fd !== void 0) (0, import_node_fs3.writeFileSync)(this.#fd, chunk);
  }
  #addLink(path, target) {
    if (this.#links.has(path)) throw this.#collision(path);
    const real = import_node_path3.posix.join(import_node_path3.posix.dirname(path), target, ".");
    if (/^([a-z]:|\/|$)|[\\\0]/i.test(target) || (0, import_chunk_GZWGIXGE.isWithin)(real, "..")) {
      throw (0, import_chunk_GZWGIXGE.refusedEntry)(this.archive, path, `is a link that leads outside the package, to ${target}`);
    }
    this.#links.set(path, real);
  }
  /** The links on the way to its target, and those inside that, come first. */
  #settle(link, waiting) {
    const target = this.#links.get(link);
    if (target === void 0) return;
    if (waiting.includes(link)) throw (0, import_chunk_GZWGIXGE.refusedEntry)(this.archive, link, "is a link that leads back to itself");
    for (const other of this.#links.keys()) {
      if ((0, import_chunk_GZWGIXGE.isWithin)(other, target) || (0, import_chunk_GZWGIXGE.isWithin)(target, other)) this.#settle(other, [...waiting, link]);
    }
    this.#links.delete(link);
    if ((0, import_node_fs3.existsSync)((0, import_node_path3.join)(this.#dir, link))) throw this.#collision(link);
    if (!(0, import_node_fs3.existsSync)((0, import_node_path3.join)(this.#dir, target))) throw (0, import_chunk_GZWGIXGE.refusedEntry)(this.archive, link, "is a link that leads nowhere");
    this.#copy((0, import_node_path3.join)(this.#dir, target), link);
  }
  #copy(from, name) {
    const stats = (0, import_node_fs3.statSync)(from);
    const { mode, size } = stats;
    this.begin(stats.isFile() ? { name, kind: "file", mode, size } : { name, kind: "folder", mode, size: 0 });
    if (stats.isFile()) this.write((0, import_node_fs3.readFileSync)(from));
    else for (const child of (0, import_node_fs3.readdirSync)(from)) this.#copy((0, import_node_path3.join)(from, child), `${name}/${child}`);
  }
  #collision(name) {
    return (0, import_chunk_GZWGIXGE.refusedEntry)(this.archive, name, "collides with another, as names that differ only in case can");
  }
  #close() {
    const fd = this.#fd;
    this.#fd = void 0;
    if (fd !== void 0) (0, import_node_fs3.closeSync)(fd);
  }
};
async function unpack(name, bytes, dir) {
  (0, import_chunk_GZWGIXGE.checkPackedSize)(name, bytes.length);
  await Extraction.into(name, dir, (extraction) => {
    if (isZip(bytes)) return readZip(bytes, extraction);
    return readTar(isGzip(bytes) ? (0, import_node_zlib.createGunzip)({ chunkSize: 256 * 1024 }).end(bytes) : [bytes], extraction);
  });
}
var STREAM_BYTES = import_chunk_HGA3LSQY.ARCHIVE_UNPACKED_BYTES + import_chunk_HGA3LSQY.ARCHIVE_ENTRIES * 4096;
var tarKinds = {
  File: "file",
  OldFile: "file",
  ContiguousFile: "file",
  Directory: "folder",
  Link: "link",
  SymbolicLink: "link"
};
function isGzip(start) {
  return start[0] === 31 && start[1] === 139;
}
async function readTar(chunks, extraction) {
  const parser = new import_chunk_EPK4XG2V.Parser({ strict: true, brotli: false, zstd: false });
  let ended = false;
  parser.on("entry", (entry) => {
    const { path: name, type, mode = 0, size, linkpath = "" } = entry;
    const target = type === "Link" ? import_node_path2.posix.relative(import_node_path2.posix.dirname(name), linkpath) : linkpath;
    extraction.begin({ name, kind: tarKinds[type] ?? "other", mode, size, target });
    entry.on("data", (chunk) => extraction.write(chunk));
  });
  parser.on("ignoredEntry", ({ path }) => extraction.begin({ name: path, kind: "other", mode: 0, size: 0 }));
  parser.on("eof", () => {
    ended = true;
  });
  let read = 0;
  for await (const chunk of chunks) {
    if (read === 0 && isGzip(chunk)) throw new Error("it is compressed twice");
    read += chunk.length;
    if (read > STREAM_BYTES) throw (0, import_chunk_GZWGIXGE.unpacksTooLarge)(extraction.archive);
    if (!ended) parser.write(chunk);
  }
  if (!ended) throw new Error("it has no end marker");
}
var LINK_BYTES = 4096;
var zipKinds = /* @__PURE__ */ new Map([
  [0, "file"],
  [import_node_fs2.constants.S_IFREG, "file"],
  [import_node_fs2.constants.S_IFDIR, "folder"],
  [import_node_fs2.constants.S_IFLNK, "link"]
]);
function isZip(start) {
  return start[0] === 80 && start[1] === 75 && (start[2] === 3 || start[2] === 5);
}
async function readZip(bytes, extraction) {
  const zip = await (0, import_yauzl.fromBufferPromise)(bytes, { decodeStrings: false });
  for await (const entry of zip.eachEntry()) {
    const described = describe(entry);
    const isLink = described.kind === "link" && described.size <= LINK_BYTES;
    extraction.begin({ ...described, target: isLink ? await (0, import_consumers.text)(await zip.openReadStreamPromise(entry)) : "" });
    if (described.kind !== "file") continue;
    let checksum = 0;
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      checksum = (0, import_node_zlib.crc32)(chunk, checksum);
      extraction.write(chunk);
    }
    if (checksum !== entry.crc32) throw new Error(`${described.name} fails its checksum`);
  }
}
function describe(entry) {
  const name = (0, import_yauzl.getFileNameLowLevel)(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, false);
  const mode = entry.externalFileAttributes >>> 16;
  const kind = zipKinds.get(mode & import_node_fs2.constants.S_IFMT) ?? "other";
  return { name, kind: kind === "file" && name.endsWith("/") ? "folder" : kind, mode, size: entry.uncompressedSize };
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
function fetchGit(source, dir, options2) {
  return import_chunk_W5UOZDQ5.ScratchRepository.with(
    source.url,
    options2.env,
    (git) => Extraction.into((0, import_chunk_DGX2JEE5.sourceText)(source), dir, async (extraction) => {
      const commit = await fetchCommit(git, source.ref ?? "HEAD");
      const paths = [];
      let path = import_node_path4.posix.join(source.subdir ?? ".", ".");
      while (path !== void 0) {
        await addFiles({ git, commit, prefix: "", extraction, options: options2 }, path, paths);
        paths.push(path);
        path = extraction.linkTargets.find((target) => !paths.some((added) => (0, import_chunk_GZWGIXGE.isWithin)(target, added)));
      }
      return commit;
    })
  );
}
async function addFiles(checkout, path, added = []) {
  const { git, commit, prefix, extraction } = checkout;
  const listing = await git.run(["ls-tree", "-r", "-z", commit, "--", `:(literal)${path}`]);
  if (listing === "") return;
  git.convertLineEndings(!stampIn(await git.run(["cat-file", "commit", commit])));
  const pathspecs = [`:(literal)${path}`, ...added.map((done2) => `:(exclude,literal)${done2}`)];
  const { child, done } = git.start(["archive", "--format=tar", `--prefix=${prefix}`, commit, "--", ...pathspecs]);
  for (const step of await Promise.allSettled([readTar(child.stdout, extraction), done])) {
    if (step.status === "rejected") throw step.reason;
  }
  for (const [, pinned = "", folder = ""] of listing.matchAll(/(?<=^|\0)160000 commit (\w+)\t([^\0]+)/g)) {
    if (!added.some((done2) => (0, import_chunk_GZWGIXGE.isWithin)(folder, done2))) await addSubmodule(checkout, folder, pinned);
  }
}
async function addSubmodule(parent, folder, pinned) {
  const prefix = `${parent.prefix}${folder}/`;
  try {
    await import_chunk_W5UOZDQ5.ScratchRepository.with(
      await submoduleUrl(parent, folder),
      parent.options.env,
      async (git) => addFiles({ ...parent, git, commit: await fetchCommit(git, pinned), prefix }, ".")
    );
  } catch (error) {
    if ((0, import_chunk_HGA3LSQY.codeOf)(error) !== "git_failed" && (0, import_chunk_HGA3LSQY.codeOf)(error) !== "invalid_source") throw error;
    parent.options.onProgress?.(`warning: The submodule ${prefix} is left out. ${(0, import_chunk_HGA3LSQY.messageOf)(error)}`);
  }
}
async function submoduleUrl({ git, commit }, folder) {
  const listing = await git.run(["config", "-z", "--list", "--blob", `${commit}:.gitmodules`]).catch(() => "");
  const settings = listing.split("\0").map((setting) => setting.split("\n"));
  const name = settings.find(([key, value]) => key?.endsWith(".path") && value === folder)?.[0]?.replace(/path$/, "url");
  const written = settings.find(([key]) => key === name)?.[1];
  if (!written) throw new import_chunk_HGA3LSQY.TenonError("invalid_source", ".gitmodules gives no address for it.");
  const [, steps = "", rest] = /^((?:\.\.?\/)*)(.*)/s.exec(written) ?? [];
  const base = (steps.match(/\.\./g) ?? []).reduce(
    (url2) => url2.replace(/[^/:]*\/?$/, ""),
    git.url.replace(/\/*$/, "/")
  );
  const url = steps ? base + rest : written;
  (0, import_chunk_W5UOZDQ5.checkGitUrl)(url);
  const isHere = (address) => (0, import_chunk_W5UOZDQ5.isLocalPath)(address) || /^file:/i.test(address);
  if (isHere(url) && !isHere(git.url)) throw new import_chunk_HGA3LSQY.TenonError("invalid_source", `${url} is a path on this machine.`);
  return url;
}
async function fetchCommit(git, ref) {
  const fetch = (...args) => git.run(["fetch", "--quiet", "--no-tags", ...args]);
  let name = "FETCH_HEAD";
  try {
    await fetch("--depth=1", "--", git.url, ref);
  } catch (error) {
    if (/shallow/.test((0, import_chunk_HGA3LSQY.messageOf)(error))) await fetch("--", git.url, ref);
    else if ((0, import_chunk_HGA3LSQY.codeOf)(error) === "git_failed" && /^[0-9a-f]{7,64}$/.test(ref)) {
      await fetch("--", git.url, "refs/heads/*:refs/heads/*", "refs/tags/*:refs/tags/*");
      name = ref;
    } else throw error;
  }
  return git.run(["rev-parse", "--verify", `${name}^{commit}`]);
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
async function findRelease(repository, ref, name) {
  const named = await releaseNamed(repository, ref);
  const isShared = stampIn(named?.body)?.marketplace !== void 0;
  if (named && (named.tag_name === ref || name === void 0 && !isShared)) return named;
  const published = (await repository.releases()).filter(({ draft }) => !draft);
  const stamped = stampedIn(published);
  const shared = stamped.some(({ stamp }) => stamp.marketplace) ? stamped : [];
  const wanted = name ?? evidentName(shared);
  const own = shared.filter(({ stamp }) => stamp.name === wanted);
  if (own.length === 0 && named && !isShared) return named;
  if (own.length === 0 && shared.length > 0 && (name ?? !ref)) throw notChosen(repository, shared, name);
  const found = own.find(({ prerelease, stamp }) => ref ? ref.replace(/^v/, "") === stamp.version : !prerelease);
  if (found) return found;
  const tags = (own.length > 0 ? own : published).map(({ tag_name }) => tag_name);
  const which = `${ref ? ` ${ref}` : ""}${own.length > 0 ? ` of ${wanted}` : ""}`;
  throw new import_chunk_HGA3LSQY.TenonError("release_not_found", `${repository.name} has no published release${which}.`, {
    fix: tags.length > 0 ? `Name one of its tags after an @: ${tags.slice(0, 10).join(", ")}.` : `If the repository itself is the package, install git:${repository.api.endpoint.web}/${repository.name}.git.`
  });
}
function stampedIn(releases) {
  return releases.flatMap((release) => {
    const stamp = stampIn(release.body);
    return stamp && !release.draft ? [{ ...release, stamp }] : [];
  }).sort(
    ({ stamp: a }, { stamp: b }) => Number((0, import_chunk_DGX2JEE5.isOlder)(a.version, b.version)) - Number((0, import_chunk_DGX2JEE5.isOlder)(b.version, a.version))
  );
}
async function releaseNamed(repository, tag) {
  const places = tag === void 0 ? ["latest"] : [tag, `v${tag}`].map((name) => `tags/${encodeURIComponent(name)}`);
  for (const place of places) {
    const release = await repository.release(place);
    if (release && !release.draft) return release;
  }
  return void 0;
}
function evidentName(releases) {
  const alone = releases.filter(({ stamp }) => !stamp.marketplace);
  const names = namesIn(alone.length > 0 ? alone : releases);
  return names.length === 1 ? names[0] : void 0;
}
function namesIn(releases) {
  return [...new Set(releases.map(({ stamp }) => stamp.name))].sort();
}
function notChosen({ name: repository }, releases, wanted) {
  const names = namesIn(releases);
  const problem = wanted === void 0 ? "is a marketplace" : `has no release of "${wanted}"`;
  return new import_chunk_HGA3LSQY.TenonError("plugin_not_chosen", `github:${repository} ${problem}. It has ${names.join(", ")}.`, {
    fix: `Choose one, as in \`tenon install github:${repository} --plugin ${(0, import_chunk_FJEJGZF7.shellWord)(names[0] ?? "")}\`.`
  });
}
async function downloadRelease(source, options2) {
  const endpoint = (0, import_chunk_W5UOZDQ5.endpointOf)(options2.env);
  if (endpoint.api !== source.api) {
    throw new import_chunk_HGA3LSQY.TenonError("source_changed", `${source.repository} came from ${source.api}, not ${endpoint.api}.`, {
      fix: `Set GITHUB_API_URL to ${source.api}.`
    });
  }
  const repository = new import_chunk_DGX2JEE5.Repository(new import_chunk_DGX2JEE5.Api(endpoint, options2), source.repository);
  const release = await findRelease(repository, source.ref, source.plugin ?? options2.name);
  const asset = chooseAsset(release, source);
  (0, import_chunk_GZWGIXGE.checkPackedSize)(asset.name, asset.size);
  repository.api.report(`Downloading ${asset.name} from ${source.repository} ${release.tag_name}`);
  const bytes = await repository.download(asset);
  if (bytes.length < asset.size) {
    throw new import_chunk_HGA3LSQY.TenonError(
      "download_truncated",
      `Only ${bytes.length} of the ${asset.size} bytes of ${asset.name} came.`,
      {
        fix: "Run the same command again."
      }
    );
  }
  const sidecar = release.assets.find(({ name }) => name === asset.name + import_chunk_W5UOZDQ5.SIDECAR_SUFFIX);
  const claims = {
    ...sidecar && { [sidecar.name]: (await repository.download(sidecar)).toString("utf8", 0, import_chunk_W5UOZDQ5.SIDECAR_BYTES) },
    "the release": asset.digest?.startsWith("sha256:") ? asset.digest : void 0
  };
  return { name: asset.name, bytes, claims, tag: release.tag_name, holds: stampIn(release.body)?.name };
}
function chooseAsset({ assets: all, tag_name }, { asset: wanted, repository }) {
  const assets = all.filter((asset) => !(0, import_chunk_DGX2JEE5.isStub)(asset));
  const rules = wanted ? [(name) => name === wanted] : [/\.(tar\.gz|tgz)$/, /\.(zip|mcpb)$/].map((ending) => (name) => ending.test(name));
  const [only, ...others] = rules.map((rule) => assets.filter(({ name }) => rule(name))).find(({ length }) => length) ?? [];
  if (only && others.length === 0) return only;
  const problem = wanted ? `no asset ${wanted}` : only ? "several archives" : "no archive among its assets";
  throw new import_chunk_HGA3LSQY.TenonError("asset_not_found", `The release ${tag_name} of ${repository} has ${problem}.`, {
    fix: assets.length > 0 ? `Choose with --asset: ${assets.map(({ name }) => name).join(", ")}.` : "Ask its author to run `tenon publish`. If the repository itself is the package, install it as git:<url>."
  });
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_generation)();
(0, import_chunk_HGA3LSQY.init_issue)();
var SUMMARY_LENGTH = 70;
async function choose(dir, source, spare, options2) {
  const folder = import_chunk_47Q5HWCG.Folder.open(dir);
  if (source.plugin === void 0 && hasManifest(dir)) return { dir };
  const entries = (0, import_chunk_CSC7CXEQ.readMarketplace)(folder);
  if (!entries && source.plugin === void 0) return { dir, listing: (0, import_chunk_CSC7CXEQ.listingOf)(folder) };
  const entry = entryNamed(entries, source, folder);
  const own = entry.dir === void 0 ? await fetchEntry(entry, spare, options2) : (0, import_node_path5.join)(folder.root, entry.dir);
  if ((0, import_node_path5.basename)(own) === import_chunk_X2HMPFSE.NATIVE_ROOT && (0, import_node_fs4.existsSync)((0, import_node_path5.join)(own, "..", import_chunk_HGA3LSQY.GENERATION_FILE))) return { dir: (0, import_node_path5.dirname)(own) };
  return { dir: (0, import_node_fs4.realpathSync)(own), listing: hasManifest(own) ? (0, import_chunk_CSC7CXEQ.withListedParts)(import_chunk_47Q5HWCG.Folder.open(own), entry) : entry };
}
function writeListing(copy, { members }) {
  if (import_chunk_47Q5HWCG.Folder.open(copy).kindOf((0, import_node_path5.dirname)(import_chunk_CSC7CXEQ.LISTED_MANIFEST)) === "outside") return;
  const listed = (0, import_chunk_PJIKPPCT.textsIn)(hasManifest(copy) ? [] : [members.skills].flat()).map(
    (path) => `${import_node_path5.posix.join(path, ".").replace(/\/$/, "")}/`
  );
  const isNamed = (path) => listed.some((each) => each === "./" || each.startsWith(path) || path.startsWith(each));
  for (const name of listed.length > 0 ? import_chunk_47Q5HWCG.Folder.open(copy).list("skills") : []) {
    if (!isNamed(`skills/${name}/`)) (0, import_node_fs4.rmSync)((0, import_node_path5.join)(copy, "skills", name), { recursive: true });
  }
  (0, import_node_fs4.mkdirSync)((0, import_node_path5.dirname)((0, import_node_path5.join)(copy, import_chunk_CSC7CXEQ.LISTED_MANIFEST)), { recursive: true });
  (0, import_node_fs4.rmSync)((0, import_node_path5.join)(copy, import_chunk_CSC7CXEQ.LISTED_MANIFEST), { force: true });
  (0, import_node_fs4.writeFileSync)((0, import_node_path5.join)(copy, import_chunk_CSC7CXEQ.LISTED_MANIFEST), (0, import_chunk_TZZ3MUVB.encodeJson)(members));
}
function hasManifest(dir) {
  return (0, import_chunk_47Q5HWCG.formatsIn)(import_chunk_47Q5HWCG.Folder.open(dir)).length > 0;
}
function entryNamed(entries, source, { issues }) {
  const { plugin } = source;
  const where = (0, import_chunk_DGX2JEE5.sourceText)({ ...source, plugin: void 0 });
  if (!entries)
    throw new import_chunk_HGA3LSQY.TenonError("invalid_source", `${where} is not a marketplace.`, { fix: "Leave out --plugin." });
  const entry = entries.find(({ name }) => name === plugin);
  if (entry?.dir !== void 0 || entry?.git) return entry;
  if ((0, import_chunk_HGA3LSQY.hasErrors)(issues) && (entry || entries.length === 0)) {
    const fix = "Correct the findings above, or tell its keeper.";
    throw new import_chunk_HGA3LSQY.TenonError("package_invalid", `${where} is not a valid marketplace.`, { fix, issues });
  }
  if (entry) {
    throw new import_chunk_HGA3LSQY.TenonError("invalid_source", `${where} takes ${plugin} from neither a folder nor a git repository.`, {
      fix: "Fetch it yourself, and install that folder."
    });
  }
  const names = entries.map(({ name }) => name);
  const width = Math.max(0, ...names.map(({ length }) => length));
  const rows = entries.map(
    ({ name, description = "" }) => `
  ${name.padEnd(width)}  ${description.replace(/\s+/g, " ").slice(0, SUMMARY_LENGTH)}`.trimEnd()
  );
  const problem = plugin === void 0 ? "is a marketplace" : `has no plugin "${plugin}"`;
  const example = plugin && (0, import_chunk_TZV6VQH7.closest)(plugin, names) || names[0];
  throw new import_chunk_HGA3LSQY.TenonError(
    "plugin_not_chosen",
    `${where} ${problem}. It lists${rows.length > 0 ? `:${rows.join("")}` : " none."}`,
    {
      fix: example ? `Choose one, as in --plugin ${(0, import_chunk_FJEJGZF7.shellWord)(example)}.` : "Add a plugin to it."
    }
  );
}
async function fetchEntry({ name, git }, into, options2) {
  const { url = "", ref, subdir } = git ?? {};
  (0, import_chunk_W5UOZDQ5.checkGitUrl)(url);
  if ((0, import_chunk_W5UOZDQ5.isLocalPath)(url) || /^file:/i.test(url)) {
    throw new import_chunk_HGA3LSQY.TenonError("invalid_source", `The marketplace takes ${name} from ${url}, which is on this machine.`, {
      fix: "Install that folder itself, if it is the one that you want."
    });
  }
  const source = (0, import_chunk_DGX2JEE5.parseSource)(`git:${url}`, { cwd: into, api: () => "", ref, subdir });
  (0, import_node_fs4.mkdirSync)(into);
  await fetchGit(source, into, options2);
  const folder = import_chunk_47Q5HWCG.Folder.open(into).at(source.subdir ?? ".");
  if (folder) return folder.root;
  throw new import_chunk_HGA3LSQY.TenonError("source_not_found", `${url} has no folder ${subdir}, where the marketplace says ${name} is.`, {
    fix: "Tell the marketplace's keeper."
  });
}
async function withFetched(source, options2, use) {
  const staging = (0, import_chunk_SWDUBROD.createStaging)(options2.parent);
  try {
    const files = (0, import_node_path.join)(staging, "files");
    (0, import_node_fs.mkdirSync)(files);
    const { root: brought, holds, ...provenance } = await bring(source, files, options2);
    const within = holds === source.plugin ? { ...source, plugin: void 0 } : source;
    const chosen = await choose(brought, within, (0, import_node_path.join)(staging, "entry"), options2);
    const root = (0, import_chunk_E7FZES5X.isInside)((0, import_node_fs.realpathSync)(staging), chosen.dir) ? chosen.dir : copyPackage(chosen, files, source, options2);
    if (chosen.listing && !(0, import_node_fs.existsSync)((0, import_node_path.join)(root, import_chunk_HGA3LSQY.GENERATION_FILE))) writeListing(root, chosen.listing);
    const { dir } = (0, import_chunk_SWDUBROD.sealGeneration)(root, staging);
    for (const warning of (0, import_chunk_ONSLO46A.differencesIn)(dir, false)) options2.onProgress?.(warning);
    return await use({ dir, pkg: loadable(dir, source), provenance: { source: within, ...provenance } });
  } finally {
    (0, import_chunk_SWDUBROD.discard)(staging);
  }
}
async function bring(source, files, options2) {
  if (options2.sha256 !== void 0 && (source.kind === "git" || source.kind === "folder")) {
    throw new import_chunk_HGA3LSQY.TenonError("invalid_source", `${(0, import_chunk_DGX2JEE5.sourceText)(source)} is not an archive, so it has no digest to check.`, {
      fix: "Leave out --sha256. To pin any package, install it and run `tenon approve <name> --hash <hash>`."
    });
  }
  if (source.kind === "git") {
    const commit = await fetchGit(source, files, options2);
    return { root: subfolderOf(files, source), commit };
  }
  if (source.kind === "folder") return { root: subfolderOf(source.path, source) };
  const { name, bytes, claims, tag, holds } = source.kind === "github" ? await downloadRelease(source, options2) : readArchive(source.path);
  const digest = (0, import_chunk_W5UOZDQ5.sha256)(bytes);
  const verified = (0, import_chunk_W5UOZDQ5.checkDigest)(name, digest, { "--sha256": options2.sha256, ...claims });
  await unpack(name, bytes, files);
  const root = subfolderOf(unwrapped(files, source), source);
  return { root, holds, tag, asset: name, digest_sha256: digest, digest_verified: verified };
}
function copyPackage({ dir, listing }, files, source, options2) {
  const folder = options2.builtFrom?.(dir) ?? dir;
  if (!listing) loadable(folder, source);
  if ((0, import_chunk_SWDUBROD.hashInName)(folder)) {
    (0, import_chunk_SWDUBROD.verifyGeneration)(folder);
    (0, import_node_fs.cpSync)(folder, files, { recursive: true, verbatimSymlinks: true });
  } else (0, import_chunk_ONSLO46A.copyFolder)(folder, files);
  return files;
}
function readArchive(path) {
  const stats = (0, import_node_fs.statSync)(path);
  const sidecar = path + import_chunk_W5UOZDQ5.SIDECAR_SUFFIX;
  (0, import_chunk_GZWGIXGE.checkPackedSize)(path, stats.size);
  const claims = (0, import_node_fs.existsSync)(sidecar) ? { [sidecar]: (0, import_chunk_5QLBZWZH.startOf)(sidecar, import_chunk_W5UOZDQ5.SIDECAR_BYTES) } : {};
  return { name: (0, import_node_path.basename)(path), bytes: stats.isFile() ? (0, import_node_fs.readFileSync)(path) : Buffer.alloc(0), claims };
}
function unwrapped(files, { subdir }) {
  const [only, ...others] = (0, import_node_fs.readdirSync)(files, { withFileTypes: true }).filter(
    ({ name }) => !/^\.(_|DS_Store$)/.test(name)
  );
  if (!only?.isDirectory() || others.length > 0) return files;
  const isTop = subdir ? (0, import_node_fs.existsSync)((0, import_node_path.join)(files, subdir)) : (0, import_chunk_47Q5HWCG.readPackage)(files).formats.length > 0 || only.name.startsWith(".");
  return isTop ? files : (0, import_node_path.join)(files, only.name);
}
function subfolderOf(root, source) {
  const folder = (0, import_node_path.join)(root, source.subdir ?? "");
  if ((0, import_node_fs.existsSync)(folder) && (0, import_node_fs.statSync)(folder).isDirectory()) return (0, import_node_fs.realpathSync)(folder);
  const message = `${(0, import_chunk_DGX2JEE5.sourceText)({ ...source, subdir: void 0 })} has no folder ${source.subdir}.`;
  throw new import_chunk_HGA3LSQY.TenonError("source_not_found", message, { fix: "Give the folder that holds the package's manifest." });
}
function loadable(dir, source) {
  const { package: pkg, formats, issues } = (0, import_chunk_47Q5HWCG.readPackage)(dir);
  if (pkg) return pkg;
  if (formats.length > 0) {
    const fix = "Correct the findings above, or tell the package's author.";
    throw new import_chunk_HGA3LSQY.TenonError("package_invalid", `${(0, import_chunk_DGX2JEE5.sourceText)(source)} is not a valid package.`, { fix, issues });
  }
  throw new import_chunk_HGA3LSQY.TenonError("package_invalid", `${(0, import_chunk_DGX2JEE5.sourceText)(source)} holds no manifest that tenon reads.`, {
    fix: source.kind === "git" ? "Installing builds nothing. Name the branch that holds the built package after an @, or its folder after a #." : "Installing builds nothing: run `tenon build` in a project first. For a package in a subfolder, give --subdir."
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  checkVersionIsFree,
  isPrerelease,
  sharedTag,
  stampIn,
  stampText,
  stampedIn,
  versionExists,
  withFetched
});
