"""The site as one zip file, to host anywhere."""

from __future__ import annotations

import json
import re
import time
import zipfile
from pathlib import Path

from tools.install import digest
from tools.paths import BUILD, ROOT
from tools.site import files_under

# The package's serve.py, and all that it imports.
SERVER = {
    "serve.py": "tools/packaged_serve.py",
    **{
        f"tools/{name}.py": f"tools/{name}.py"
        for name in ("__init__", "paths", "process", "server", "serving")
    },
}


def versioned(site: Path) -> dict[str, bytes]:
    """The site with its files in a folder named after their contents.

    A browser's cache then never mixes a script of one build with the wasm of another.
    """
    files = {name: path.read_bytes() for name, path in sorted(files_under(site).items())}
    folder = f"app-{digest(*files, *files.values())}"
    page = re.sub(rb'\b(href|src)="(?=\w)', rf'\1="{folder}/'.encode(), files.pop("index.html"))
    return {
        "index.html": page,
        **{name: files[name] for name in ("hangar.d.ts", "licence.txt", "notice.txt")},
        **{f"{folder}/{name}": content for name, content in files.items()},
    }


def write(site: Path) -> Path:
    name = f"hangar-{json.loads((ROOT / 'package.json').read_bytes())['version']}"
    files = versioned(site) | {
        inside: (ROOT / path).read_bytes() for inside, path in SERVER.items()
    }
    unfinished = BUILD / f"{name}.zip.part"
    with zipfile.ZipFile(unfinished, "w") as archive:
        for path, content in sorted(files.items()):
            # Use the current time, so that no browser takes a cached file of an earlier package for
            # newer.
            member = zipfile.ZipInfo(f"{name}/{path}", time.localtime()[:6])
            member.external_attr = 0o100644 << 16  # Readable by the web server's user.
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return unfinished.replace(unfinished.with_suffix(""))
