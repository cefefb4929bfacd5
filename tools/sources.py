"""The libraries that are compiled to WebAssembly, and so are needed as source."""

from __future__ import annotations

import re
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tools.install import install_once
from tools.paths import cache
from tools.process import Failure, announce, capture

DEBIAN_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


@dataclass(frozen=True)
class Library:
    name: str  # Debian's source package.
    version: str
    suite: str  # The Debian release that has this version.
    repository: str
    tag: str
    only: str = ""  # The one folder to check out of a large repository.

    @property
    def variable(self) -> str:
        """The environment variable in which CMake finds the source's folder."""
        return "HANGAR_" + re.sub(r"\W", "_", self.name.upper())


LIBRARIES = (
    Library("imgui", "1.92.2b", "forky", "https://github.com/ocornut/imgui", "v1.92.2b"),
    Library("libdeflate", "1.23", "trixie", "https://github.com/ebiggers/libdeflate", "v1.23"),
    Library("lua5.4", "5.4.7", "trixie", "https://github.com/lua/lua", "v5.4.7"),
    Library("bullet", "3.24", "trixie", "https://github.com/bulletphysics/bullet3", "3.24", "src"),
    Library("catch2", "3.7.1", "trixie", "https://github.com/catchorg/Catch2", "v3.7.1", "extras"),
    Library("libb2", "0.98.1", "trixie", "https://github.com/BLAKE2/libb2", "v0.98.1"),
    # It also holds cgltf and fast_obj.
    Library("meshoptimizer", "0.22", "trixie", "https://github.com/zeux/meshoptimizer", "v0.22"),
    # For its copy of earcut.hpp.
    Library(
        "tinyobjloader",
        "2.0.0~rc13",
        "trixie",
        "https://github.com/tinyobjloader/tinyobjloader",
        "v2.0.0rc13",
        "mapbox",
    ),
    # It has no tags, and one interface for many years.
    Library(
        "lodepng",
        "0.0~git20250402.c45ed79",
        "trixie",
        "https://github.com/lvandeve/lodepng",
        "master",
    ),
)


def debian_mirror() -> str:
    """The Debian mirror that this machine's apt is set to use."""
    if shutil.which("apt-get"):
        # Unlike the origin, the suites' names are known before the first `apt-get update`.
        form = "$(RELEASE) $(REPO_URI)"
        targets = capture(["apt-get", "indextargets", "--no-release-info", "--format", form])
        suites = "bullseye|bookworm|trixie|forky|sid|oldstable|stable|testing|unstable"
        if found := re.search(rf"^(?:{suites}) (\S+/debian)/?$", targets, re.MULTILINE):
            return found[1]
    raise Failure("This machine does not use Debian's packages.")


def download_from_debian(library: Library, work: Path) -> Path:
    """Gets the upstream archive through a private apt state, so the system is left alone."""
    for folder in ("parts", "lists/partial", "cache"):
        (work / folder).mkdir(parents=True)
    (work / "parts/source.list").write_text(
        f"deb-src [signed-by={DEBIAN_KEYRING}] {debian_mirror()} {library.suite} main\n"
    )
    apt = [
        "apt-get",
        f"-oDir::Etc::SourceParts={work}/parts",
        "-oDir::Etc::SourceList=/dev/null",
        f"-oDir::State::Lists={work}/lists",
        f"-oDir::Cache={work}/cache",
    ]
    capture([*apt, "update"])
    # Debian's own patches are not wanted, and a mirror may have dropped them for newer ones.
    only_upstream = ["--download-only", "--only-source", "--tar-only"]
    capture([*apt, "source", *only_upstream, library.name], cwd=work)
    for archive in work.glob("*.orig.tar.*"):
        if archive.suffix != ".asc":
            return archive
    raise Failure(f"Debian's {library.name} has no upstream archive.")


def from_debian(library: Library, folder: Path, *, any_version: bool = False) -> None:
    with tempfile.TemporaryDirectory() as work:
        archive = download_from_debian(library, Path(work))
        version = re.split(r"[_+]|\.orig", archive.name)[1]
        if version != library.version:
            news = f"Debian {library.suite} has {library.name} {version}, not {library.version}."
            if not any_version:
                raise Failure(news)
            announce(f"{news} Using it, since {library.repository} cannot be reached.")
        folder.mkdir()
        capture(["tar", "-xf", archive, "--strip-components=1", "--no-same-owner", "-C", folder])


def from_upstream(library: Library, folder: Path) -> None:
    sparse = ["--filter=blob:none", "--sparse"] if library.only else []
    clone = ["git", "clone", "--depth=1", *sparse, "--branch", library.tag]
    capture([*clone, library.repository, folder])
    if library.only:
        capture(["git", "sparse-checkout", "set", library.only], cwd=folder)
    shutil.rmtree(folder / ".git")


def fetch(library: Library, folder: Path) -> None:
    """Fills `folder` from the first place that has the library."""
    attempts: list[Callable[[], None]] = [
        lambda: from_debian(library, folder),
        lambda: from_upstream(library, folder),
        lambda: from_debian(library, folder, any_version=True),
    ]
    causes: list[str] = []
    for attempt in attempts:
        try:
            attempt()
        except Failure as failure:
            shutil.rmtree(folder, ignore_errors=True)
            causes.append(str(failure))
        else:
            return
    heading = f"Could not get the source of {library.name} {library.version}."
    raise Failure("\n".join([heading, *dict.fromkeys(causes)]))


def install(library: Library) -> Path:
    folder = cache() / "sources" / f"{library.name}-{library.version}"
    step = f"Fetching the source of {library.name} {library.version}"
    return install_once(folder, library.version, step, lambda: fetch(library, folder))
