/**
 * @import { Gathered } from "./drop.js"
 * @import { NamedBlob } from "./files.js"
 */
import { FILES_IN_DROP, LARGEST_FILE_GIB, LARGEST_UNPACKED_GIB } from "./limits.js";
import { causeOf } from "./messages.js";

/**
 * @typedef {{ name: string, encrypted: boolean, method: number, crc: number, packedSize: number,
 *   size: number, offset: number }} Member
 */

const GIBIBYTE = 2 ** 30;
const STORED = 0;
const DEFLATED = 8;
const IN_ZIP64 = 0xffff_ffff;
// Kinds of extra field.
const WIDE_NUMBERS = 1;
const UNICODE_NAME = 0x7075;

/** Its message is the cause, for the user. */
class Refusal extends Error {}

/**
 * Puts the members of each zip in its place. One inside a folder is left alone: that is a backup
 * more often than not.
 * @param {NamedBlob[]} files
 * @param {(path: string) => void} onZip hears of each before the work on it starts
 * @returns {Promise<Gathered>}
 */
export async function unzipLoose(files, onZip) {
  /** @type {Gathered} */
  const gathered = { files: [], problems: [] };
  /**
   * @param {string} ref
   * @param {() => Promise<unknown>} step
   */
  const attempt = (ref, step) =>
    step().catch((error) => {
      const message = error instanceof Refusal ? error.message : causeOf(error);
      gathered.problems.push({ ref, message });
    });

  for (const { path, blob } of files) {
    if (!isLooseZip(path)) {
      gathered.files.push({ path, blob });
      continue;
    }
    onZip(path);
    await attempt(path, async () => {
      const members = await membersOf(blob);
      // It counts as a folder of its name, unless it was named after the folder that it holds.
      const folder = `${path.slice(0, -".zip".length)}/`;
      const holdsIt = members.every(({ name }) =>
        name.toLowerCase().startsWith(folder.toLowerCase()),
      );
      for (const member of members) {
        const inside = holdsIt ? member.name : folder + member.name;
        await attempt(`${path}: ${member.name}`, async () =>
          gathered.files.push({ path: inside, blob: await unpack(blob, member) }),
        );
      }
    });
  }
  return gathered;
}

/** @param {string} path */
function isLooseZip(path) {
  return /^[^/\\]+\.zip$/i.test(path);
}

/**
 * @param {Blob} zip
 * @param {number} start
 * @param {number} size
 */
async function viewOf(zip, start, size) {
  if (start + size > zip.size) throw new Refusal("the zip file is damaged or cut off");
  return new DataView(await zip.slice(start, start + size).arrayBuffer());
}

/** @param {Blob} zip */
async function findDirectory(zip) {
  const tailSize = Math.min(zip.size, 0xffff + 42); // A comment may follow the last record.
  const tail = await viewOf(zip, zip.size - tailSize, tailSize);
  let at = tailSize - 22;
  while (at >= 0 && tail.getUint32(at, true) !== 0x06054b50) at--;
  if (at < 0) {
    const started = (await zip.slice(0, 2).text()) === "PK";
    throw new Refusal(
      started ? "the zip file is cut off; download it again" : "this is not a zip file",
    );
  }
  if (tail.getUint16(at + 4, true) !== 0) {
    throw new Refusal("this is one part of a split zip file; unpack that first");
  }
  if (at < 20 || tail.getUint32(at - 20, true) !== 0x07064b50) {
    const count = tail.getUint16(at + 10, true);
    return { count, size: tail.getUint32(at + 12, true), start: tail.getUint32(at + 16, true) };
  }
  const wide = await viewOf(zip, Number(tail.getBigUint64(at - 12, true)), 56);
  const [count, size, start] = [32, 40, 48].map((field) => Number(wide.getBigUint64(field, true)));
  return { count, size, start };
}

/**
 * The files in it, without its folders and without what macOS adds.
 * @param {Blob} zip
 */
async function membersOf(zip) {
  const { count, size, start } = await findDirectory(zip);
  if (count > FILES_IN_DROP) {
    const [has, limit] = [count, FILES_IN_DROP].map((each) => each.toLocaleString("en"));
    throw new Refusal(`it has ${has} files, and the limit is ${limit} files`);
  }
  const directory = await viewOf(zip, start, size);
  const members = [];
  try {
    for (let at = 0, left = count; left > 0; left--) {
      const { member, end } = readMember(directory, at);
      if (!/\/$|(^|\/)\._/.test(member.name)) members.push(member);
      at = end;
    }
  } catch {
    throw new Refusal("the zip file's directory is damaged");
  }
  if (members.length === 0) throw new Refusal("the zip file is empty");
  if (members.every((member) => member.encrypted)) {
    throw new Refusal("the zip file needs a password; unpack it first");
  }
  if (members.reduce((sum, member) => sum + member.size, 0) > LARGEST_UNPACKED_GIB * GIBIBYTE) {
    throw new Refusal(`it unpacks to more than the limit of ${LARGEST_UNPACKED_GIB} GiB for a zip`);
  }
  return members;
}

/**
 * Throws if the record is not all there.
 * @param {DataView} directory
 * @param {number} at
 * @returns {{ member: Member, end: number }}
 */
function readMember(directory, at) {
  const u16 = (/** @type {number} */ field) => directory.getUint16(at + field, true);
  const u32 = (/** @type {number} */ field) => directory.getUint32(at + field, true);
  if (u32(0) !== 0x02014b50) throw new RangeError("no record");
  const extras = 46 + u16(28);
  const comment = extras + u16(30);

  /** @type {Map<number, { start: number, size: number }>} */
  const extra = new Map();
  for (let next = extras; next + 4 <= comment; next += 4 + u16(next + 2)) {
    extra.set(u16(next), { start: at + next + 4, size: u16(next + 2) });
  }

  let wide = (extra.get(WIDE_NUMBERS)?.start ?? -1) - 8;
  const [size, packedSize, offset] = [24, 20, 42].map((field) => {
    if (u32(field) !== IN_ZIP64) return u32(field);
    wide += 8;
    return Number(directory.getBigUint64(wide, true));
  });
  const unicode = extra.get(UNICODE_NAME);
  const spelling = unicode
    ? new Uint8Array(directory.buffer, unicode.start + 5, unicode.size - 5)
    : new Uint8Array(directory.buffer, at + 46, u16(28));
  const name = nameOf(spelling).normalize().replaceAll("\\", "/");
  const encrypted = (u16(8) & 1) !== 0;
  return {
    member: { name, encrypted, method: u16(10), crc: u32(16), packedSize, size, offset },
    end: at + comment + u16(32),
  };
}

/**
 * Many programs write UTF-8 without saying so. Otherwise it is a Russian Windows, for this game.
 * @param {Uint8Array} bytes
 */
function nameOf(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("ibm866").decode(bytes);
  }
}

/**
 * @param {Blob} zip
 * @param {Member} member
 */
async function unpack(zip, member) {
  if (member.encrypted) throw new Refusal("it needs a password; unpack the zip first");
  if (member.method !== STORED && member.method !== DEFLATED) {
    throw new Refusal("it is not packed with Deflate; unpack the zip first");
  }
  if (member.size > LARGEST_FILE_GIB * GIBIBYTE) {
    throw new Refusal(`it is larger than the limit of ${LARGEST_FILE_GIB} GiB for one file`);
  }
  const header = await viewOf(zip, member.offset, 30);
  if (header.getUint32(0, true) !== 0x04034b50) throw new Refusal("it is damaged");
  const start = member.offset + 30 + header.getUint16(26, true) + header.getUint16(28, true);
  const packed = zip.slice(start, start + member.packedSize);
  if (member.method === DEFLATED) return inflate(packed, member);
  // It is read where it lies, like any dropped file, so its checksum goes unchecked.
  if (packed.size !== member.size) throw new Refusal("it is damaged");
  return packed;
}

/**
 * A piece at a time, into a Blob that the browser may keep on disk.
 * @param {Blob} packed
 * @param {Member} member
 */
async function inflate(packed, { crc, size }) {
  // Dressed as gzip, so that the browser checks the checksum and the size.
  const head = new Uint8Array([0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 0]);
  const gzip = new Blob([head, packed, new Uint32Array([crc, size])]);
  const reader = gzip.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const pieces = [];
  for (let left = size; ; ) {
    const { done, value } = await reader.read().catch((error) => {
      throw error instanceof TypeError ? new Refusal("it is damaged") : error;
    });
    if (done) return new Blob(pieces);
    left -= value.length;
    if (left < 0) {
      await reader.cancel().catch(() => {});
      throw new Refusal("it is damaged: it unpacks to more than its stated size");
    }
    pieces.push(new Blob([value]));
  }
}
