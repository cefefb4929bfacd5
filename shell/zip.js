/**
 * @import { Gathered } from "./drop.js"
 * @import { NamedBlob } from "./files.js"
 * @import { FileEntry } from "./vendor/zip.js"
 */
import { tr } from "./language.js";
import { FILES_IN_DROP, LARGEST_FILE_GIB, LARGEST_UNPACKED_GIB } from "./limits.js";
import { causeOf } from "./messages.js";

const GIBIBYTE = 2 ** 30;
const PARALLEL_UNPACKS = 4;
const PACKED_ALREADY = /\.(png|jpe?g|webp|ktx2|ogg|mp3)$/i;

/** An error whose message is written for the user. */
class ZipError extends Error {}

/** The zip library is loaded on demand, since most visits never open or save a zip. */
const library = () => import("./vendor/zip.js");

/**
 * @param {NamedBlob[]} members
 * @returns {Promise<Blob>}
 */
export async function pack(members) {
  const { BlobReader, BlobWriter, ZipWriter } = await library();
  const writer = new ZipWriter(new BlobWriter("application/zip"));
  for (const { path, blob } of members) {
    const options = PACKED_ALREADY.test(path) ? { level: 0 } : {};
    await writer.add(path, new BlobReader(blob), options).catch((error) => {
      throw new Error(`${path}: ${causeOf(error)}`);
    });
  }
  return writer.close();
}

/**
 * Replaces each zip in `files` with its members. A zip inside a folder is left packed, since it is
 * usually a backup. A single file is checked for being a zip whatever its name.
 * @param {NamedBlob[]} files
 * @param {(path: string) => void} onZip called before each zip is unpacked
 * @returns {Promise<Gathered>}
 */
export async function unzipLoose(files, onZip) {
  /** @type {Gathered} */
  const gathered = { files: [], problems: [] };
  /**
   * @template T
   * @param {string} ref
   * @param {Promise<T>} step
   */
  const attempt = (ref, step) =>
    step.catch(async (error) => {
      gathered.problems.push({ ref, message: await explain(error) });
    });

  for (const { path, blob } of files) {
    const named = /^[^/\\]+\.zip$/i.test(path);
    if (!named && !(files.length === 1 && (await startsLikeZip(blob)))) {
      gathered.files.push({ path, blob });
      continue;
    }
    onZip(path);
    const members = (await attempt(path, membersOf(blob))) ?? [];
    // Members go into a folder named after the zip, unless they are all in such a folder already.
    const folder = `${path.replace(/\.[^./]*$/, "")}/`;
    const hasOwnFolder = members.every(({ filename }) =>
      filename.toLowerCase().startsWith(folder.toLowerCase()),
    );
    for (let next = 0; next < members.length; next += PARALLEL_UNPACKS) {
      const batch = members.slice(next, next + PARALLEL_UNPACKS);
      const unpacked = await Promise.all(
        batch.map((member) => attempt(`${path}: ${member.filename}`, unpack(member))),
      );
      for (const [at, contents] of unpacked.entries()) {
        const { filename } = batch[at];
        if (contents)
          gathered.files.push({
            path: hasOwnFolder ? filename : folder + filename,
            blob: contents,
          });
      }
    }
  }
  return gathered;
}

/** @param {Blob} blob */
async function startsLikeZip(blob) {
  const start = await blob
    .slice(0, 4)
    .text()
    .catch(() => "");
  return start === "PK\x03\x04";
}

/**
 * The zip's file entries, without folders or macOS metadata.
 * @param {Blob} zip
 */
async function membersOf(zip) {
  const { BlobReader, ZipReader, ERR_EOCDR_NOT_FOUND } = await library();
  const reader = new ZipReader(new BlobReader(zip), {
    // For this game, assume that a name that is not UTF-8 comes from Russian Windows.
    decodeText: (name, encoding) =>
      encoding === "cp437" ? new TextDecoder("ibm866").decode(name) : undefined,
    normalizeFilename: (name) => name.normalize().replaceAll("\\", "/"),
    filenameValidation: "tolerant", // Nothing is written to a disk, and the engine tidies paths.
  });
  /** @type {FileEntry[]} */
  const members = [];
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (entry.directory || entry.filename.startsWith("__MACOSX/")) continue;
      if (members.push(entry) <= FILES_IN_DROP) continue;
      throw new ZipError(tr("it has more than the limit of {} files", FILES_IN_DROP));
    }
  } catch (error) {
    if (error instanceof ZipError || error instanceof DOMException) throw error;
    if (!(await startsLikeZip(zip))) throw new ZipError(tr("this is not a zip file"));
    if (!(error instanceof Error) || error.message !== ERR_EOCDR_NOT_FOUND) throw error;
    throw new ZipError(tr("the zip file is cut off; download it again"));
  }

  if (members.length === 0) throw new ZipError(tr("the zip file is empty"));
  if (members.every((member) => member.encrypted)) {
    throw new ZipError(tr("the zip file needs a password; unpack it first"));
  }
  const size = members.reduce((sum, member) => sum + member.uncompressedSize, 0);
  if (size > LARGEST_UNPACKED_GIB * GIBIBYTE) {
    throw new ZipError(
      tr("it unpacks to more than the limit of {} GiB for a zip", LARGEST_UNPACKED_GIB),
    );
  }
  return members;
}

/**
 * Unpacks a member into a Blob, which the browser may keep on disk.
 * @param {FileEntry} member
 * @returns {Promise<Blob>}
 */
async function unpack(member) {
  if (member.uncompressedSize > LARGEST_FILE_GIB * GIBIBYTE) {
    throw new ZipError(tr("it is larger than the limit of {} GiB for one file", LARGEST_FILE_GIB));
  }
  const { BlobWriter } = await library();
  return member.getData(new BlobWriter(), { checkCrc32: true });
}

/** @param {unknown} error */
async function explain(error) {
  if (error instanceof ZipError) return error.message;
  if (error instanceof DOMException || !(error instanceof Error)) return causeOf(error);
  const zip = await library();
  const causes = {
    [zip.ERR_ENCRYPTED]: tr("it needs a password; unpack the zip first"),
    [zip.ERR_UNSUPPORTED_COMPRESSION]: tr("it is not packed with Deflate; unpack the zip first"),
    [zip.ERR_SPLIT_ZIP_FILE]: tr("this is one part of a split zip file; unpack that first"),
    [zip.ERR_CENTRAL_DIRECTORY_NOT_FOUND]: tr("the zip file's directory is damaged"),
  };
  return causes[error.message] ?? tr("it is damaged ({})", error.message);
}
