import hashlib
import os
import subprocess
import sys
import tarfile
from dataclasses import replace
from unittest import mock

from workspace import WorkspaceTest

from tools import sources, toolchain
from tools.install import install_once
from tools.paths import ROOT
from tools.process import Failure, capture
from tools.testing import e2e


class InstallTest(WorkspaceTest):
    def install(self, version, file):
        install_once(self.folder / "thing", version, "", lambda: self.write(f"thing/{file}"))
        return [path.name for path in (self.folder / "thing").glob("[!.]*")]

    def test_a_version_is_installed_once_and_replaced_by_the_next(self):
        self.assertEqual(self.install("1", "first"), ["first"])
        self.assertEqual(self.install("1", "second"), ["first"])
        self.assertEqual(self.install("2", "third"), ["third"])

    def test_an_interrupted_installation_starts_again(self):
        def interrupted():
            self.write("thing/half")
            raise KeyboardInterrupt

        with self.assertRaises(KeyboardInterrupt):
            install_once(self.folder / "thing", "1", "", interrupted)
        self.assertEqual(self.install("1", "whole"), ["whole"])

    def test_conda_will_do_and_each_list_of_packages_has_its_own_folder(self):
        self.program("conda", '/bin/mkdir "$4" && echo "$@" > "$4/asked"')
        os.environ["PATH"] = str(self.folder / "bin")
        first = toolchain.install_packages("tools", ["ninja=1"], "")
        second = toolchain.install_packages("tools", ["ninja=2"], "")
        self.assertIn("--channel conda-forge ninja=1", (first / "asked").read_text())
        self.assertIn("--channel conda-forge ninja=2", (second / "asked").read_text())

    def test_both_commands_send_a_user_of_windows_to_wsl(self):
        as_windows = (
            "import runpy, sys, http.server, subprocess, tempfile, webbrowser, zipfile;"
            "sys.platform = 'win32'; sys.modules['fcntl'] = None; runpy.run_path(sys.argv[1])"
        )
        for script in ("serve.py", "tests/run.py"):
            command = [sys.executable, "-c", as_windows, script]
            done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
            self.assertRegex(done.stderr, "^Hangar is built on Linux. Run `wsl")

    def test_a_browser_setting_wins_over_the_path_and_a_wrong_one_is_named(self):
        on_path, chosen = self.program("chromium", ""), self.program("other", "")
        os.environ["PATH"] = str(self.folder / "bin")
        self.assertEqual(e2e.install_browser({}), str(on_path))
        self.assertEqual(e2e.install_browser({"HANGAR_CHROMIUM": str(chosen)}), str(chosen))
        with self.assertRaisesRegex(Failure, "HANGAR_CHROMIUM is set to absent"):
            e2e.install_browser({"HANGAR_CHROMIUM": "absent"})


class SourcesTest(WorkspaceTest):
    def setUp(self):
        super().setUp()
        upstream = self.folder / "upstream"
        self.library = sources.Library("thing", "1.2b", "trixie", "", upstream.as_uri(), "0" * 40)
        self.debian = self.enterContext(mock.patch("tools.sources.download_from_debian"))

    def publish_upstream(self):
        git = ["git", "-C", self.folder / "upstream", "-c", "user.name=a", "-c", "user.email=a@b"]
        file = self.write("upstream/thing.h", "the release")
        capture([*git, "init"])
        capture([*git, "add", "."])
        capture([*git, "commit", "--no-gpg-sign", "-m", "Release"])
        self.library = replace(self.library, commit=capture([*git, "rev-parse", "HEAD"]).strip())
        file.write_text("later work")
        capture([*git, "commit", "--no-gpg-sign", "-am", "Go on"])

    def publish_in_debian(self, version):
        self.debian.return_value = self.folder / f"thing_{version}.orig.tar.gz"
        with tarfile.open(self.debian.return_value, "w:gz") as archive:
            archive.add(self.write("packed", f"Debian {version}"), "thing-source/thing.h")

    def installed(self):
        return (sources.install(self.library) / "thing.h").read_text()

    def test_debian_comes_first_and_is_asked_once(self):
        self.publish_upstream()
        self.publish_in_debian("1.2b+ds")
        pinned = hashlib.sha256(self.debian.return_value.read_bytes()).hexdigest()
        self.library = replace(self.library, sha256=pinned)
        self.assertEqual([self.installed(), self.installed()], ["Debian 1.2b+ds"] * 2)
        self.debian.assert_called_once()

    def test_without_debian_the_upstream_commit_is_fetched(self):
        self.publish_upstream()
        self.debian.side_effect = Failure("no apt")
        self.assertEqual(self.installed(), "the release")

    def test_the_upstream_commit_beats_another_version_from_debian(self):
        self.publish_upstream()
        self.publish_in_debian("1.3")
        self.assertEqual(self.installed(), "the release")

    def test_only_the_wanted_folder_is_checked_out(self):
        self.write("upstream/wanted/a.h")
        self.write("upstream/other/b.h")
        self.publish_upstream()
        self.debian.side_effect = Failure("no apt")
        self.library = replace(self.library, only="wanted")
        self.assertEqual(self.installed(), "the release")
        self.assertEqual([path.name for path in sources.install(self.library).glob("*/*")], ["a.h"])

    def test_every_library_is_pinned_by_hash_and_by_commit(self):
        for library in sources.LIBRARIES:
            self.assertRegex(f"{library.sha256} {library.commit}", "^[0-9a-f]{64} [0-9a-f]{40}$")

    def test_another_archive_is_never_used(self):
        self.publish_in_debian("1.2b")
        self.assertRaisesRegex(Failure, "not the pinned file", self.installed)

    def test_with_no_source_every_cause_is_given(self):
        self.debian.side_effect = Failure("no apt")
        with self.assertRaisesRegex(Failure, r"(?s)source of thing 1\.2b.*no apt.*git fetch"):
            self.installed()

    def test_the_mirror_is_the_one_apt_uses_for_debian_itself(self):
        os.environ["PATH"] = str(self.folder / "bin")
        others = "echo stable file:/vendor/; echo bookworm-security file:/debian-security/"
        self.program("apt-get", f"{others}; echo bookworm file:/mirror/debian/")
        self.assertEqual(sources.debian_mirror(), "file:/mirror/debian")
        self.program("apt-get", others)
        self.assertRaises(Failure, sources.debian_mirror)
