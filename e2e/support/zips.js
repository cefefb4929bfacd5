// Zip files from Python's zipfile, which shares no code with Hangar's reader.
import { execFileSync } from "node:child_process";
import { corpus } from "./fixture.js";

const SCRIPT = `
import json, pathlib, sys, zipfile
UTF_8_FLAG = 0x800  # Neither Windows nor a Mac sets it.
job = json.load(sys.stdin)
if job.get("zip64"):
    zipfile.ZIP64_LIMIT = 0
class Member(zipfile.ZipInfo):
    def _encodeFilenameFlags(self):
        return self.filename.encode(job.get("encoding", "utf-8")), self.flag_bits & ~UTF_8_FLAG
with zipfile.ZipFile(sys.stdout.buffer, "w") as archive:
    archive.comment = job.get("comment", "").encode()
    for inside, source in job["members"].items():
        source = pathlib.Path(source)
        for file in sorted(source.rglob("*")) if source.is_dir() else [source]:
            name = inside + (file.relative_to(source).as_posix() if source.is_dir() else "")
            member = Member(name + "/" * file.is_dir())
            member.compress_type = getattr(zipfile, job.get("method", "ZIP_DEFLATED"))
            with archive.open(member, "w", force_zip64="zip64" in job) as contents:
                contents.write(b"" if file.is_dir() else file.read_bytes())
`;

/** `members` maps a name in the zip to a file of tests/corpus, or a prefix to a folder of it. */
export function zipOf(members, options = {}) {
  const sources = Object.entries(members).map(([inside, path]) => [inside, corpus(path)]);
  const input = JSON.stringify({ ...options, members: Object.fromEntries(sources) });
  return execFileSync("python3", ["-c", SCRIPT], { input, maxBuffer: 1 << 26 });
}

/** The names in a download. With `folder`, it is also unpacked there. */
export function unzipped({ path }, folder) {
  if (folder) execFileSync("python3", ["-m", "zipfile", "-e", path, folder]);
  const list = "import sys, zipfile; print(*zipfile.ZipFile(sys.argv[1]).namelist(), sep='\\n')";
  return execFileSync("python3", ["-c", list, path], { encoding: "utf8" }).trim().split("\n");
}
