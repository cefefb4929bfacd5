"""The site as one zip file, to host anywhere."""

from __future__ import annotations

import json
import time
import zipfile
from pathlib import Path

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


def write(site: Path) -> Path:
    name = f"hangar-{json.loads((ROOT / 'package.json').read_bytes())['version']}"
    files = {**files_under(site), **{inside: ROOT / path for inside, path in SERVER.items()}}
    unfinished = BUILD / f"{name}.zip.part"
    with zipfile.ZipFile(unfinished, "w") as archive:
        for path, source in sorted(files.items()):
            # Dated now, so that no browser keeps a file of an earlier package as the newer.
            member = zipfile.ZipInfo(f"{name}/{path}", time.localtime()[:6])
            member.external_attr = 0o100644 << 16  # A web server runs as another user.
            archive.writestr(member, source.read_bytes(), zipfile.ZIP_DEFLATED)
    return unfinished.replace(unfinished.with_suffix(""))
