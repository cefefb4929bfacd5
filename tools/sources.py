"""The libraries that are compiled to WebAssembly, and so are needed as source."""

from __future__ import annotations

import hashlib
import re
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from tools.install import install_once
from tools.paths import cache
from tools.process import Failure, capture

DEBIAN_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


@dataclass(frozen=True)
class Library:
    name: str  # Debian's source package.
    version: str
    suite: str  # The Debian release that has this version.
    sha256: str  # Of Debian's copy of the upstream archive.
    repository: str
    commit: str  # The same version upstream.
    only: str = ""  # The one folder to check out of a large repository.

    @property
    def variable(self) -> str:
        """The environment variable in which CMake finds the source's folder."""
        return "HANGAR_" + re.sub(r"\W", "_", self.name.upper())


LIBRARIES = (
    Library(
        "imgui",
        "1.92.2b",
        "forky",
        "e7bd201d56b5ee90d24d5dac85e5c12f98bdb95410252a62d27b7f89e4566d48",
        "https://github.com/ocornut/imgui",
        "45acd5e0e82f4c954432533ae9985ff0e1aad6d5",
    ),
    Library(
        "libdeflate",
        "1.23",
        "trixie",
        "1ab18349b9fb0ce8a0ca4116bded725be7dcbfa709e19f6f983d99df1fb8b25f",
        "https://github.com/ebiggers/libdeflate",
        "78051988f96dc8d8916310d8b24021f01bd9e102",
    ),
    Library(
        "lua5.4",
        "5.4.7",
        "trixie",
        "9fbf5e28ef86c69858f6d3d34eccc32e911c1a28b4120ff3e84aaa70cfbf1e30",
        "https://github.com/lua/lua",
        "1ab3208a1fceb12fca8f24ba57d6e13c5bff15e3",
    ),
    Library(
        "bullet",
        "3.24",
        "trixie",
        "43c1edae2024ba18bb5d7bfd3bb2394b066a79151a29789504a2d8efcdc333d7",
        "https://github.com/bulletphysics/bullet3",
        "7dee3436e747958e7088dfdcea0e4ae031ce619e",
        "src",
    ),
    Library(
        "catch2",
        "3.7.1",
        "trixie",
        "c991b247a1a0d7bb9c39aa35faf0fe9e19764213f28ffba3109388e62ee0269c",
        "https://github.com/catchorg/Catch2",
        "fa43b77429ba76c462b1898d6cd2f2d7a9416b14",
        "extras",
    ),
    Library(
        "libb2",
        "0.98.1",
        "trixie",
        "10053dbc2fa342516b780a6bbf6e7b2a2360b8d49c5ac426936bf3df82526732",
        "https://github.com/BLAKE2/libb2",
        "2c5142f12a2cd52f3ee0a43e50a3a76f75badf85",
    ),
    # It also holds cgltf and fast_obj.
    Library(
        "meshoptimizer",
        "0.22",
        "trixie",
        "eafe61c2e8840874cb9204f19fc9553d93221f722182ce79c0a1f8d960292470",
        "https://github.com/zeux/meshoptimizer",
        "4affad044571506a5724c9a6f15424f43e86f731",
    ),
    # For its copy of earcut.hpp.
    Library(
        "tinyobjloader",
        "2.0.0~rc13",
        "trixie",
        "831aac20686b749a0a2250b4b6df5dc2e0e84badd66a9e8eaaae664286c0fe3f",
        "https://github.com/tinyobjloader/tinyobjloader",
        "2945a967c5303b2c8c14174117c45f3302591150",
        "mapbox",
    ),
    Library(
        "lodepng",
        "0.0~git20250402.c45ed79",
        "trixie",
        "c94bdbf911d886c173401a84d0298ef69cbd6b452210a47c0db1f904db4ece7d",
        "https://github.com/lvandeve/lodepng",
        "c45ed7951fb9df607351013d288d71faef6eea87",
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


def from_debian(library: Library, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as work:
        archive = download_from_debian(library, Path(work))
        if hashlib.sha256(archive.read_bytes()).hexdigest() != library.sha256:
            raise Failure(
                f"Debian {library.suite} has {archive.name}, which is not the pinned file."
            )
        folder.mkdir()
        capture(["tar", "-xf", archive, "--strip-components=1", "--no-same-owner", "-C", folder])


def from_upstream(library: Library, folder: Path) -> None:
    folder.mkdir()
    steps = (
        ["init"],
        ["remote", "add", "origin", library.repository],
        *([["sparse-checkout", "set", "--cone", library.only]] if library.only else []),
        ["fetch", "--depth=1", "--filter=blob:none", "origin", library.commit],
        ["checkout", "FETCH_HEAD"],
    )
    for step in steps:
        capture(["git", *step], cwd=folder)
    shutil.rmtree(folder / ".git")


def fetch(library: Library, folder: Path) -> None:
    """Fills `folder` from the first place that has the library."""
    causes: list[str] = []
    for attempt in (from_debian, from_upstream):
        try:
            attempt(library, folder)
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
