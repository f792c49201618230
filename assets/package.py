#!/usr/bin/env python3
"""Builds what players download, into target/packages. Needs Python 3.9, Rust and the tools that docs/install.md names."""

import argparse
import functools
import json
import os
import plistlib
import re
import shutil
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

ASSETS = Path(__file__).resolve().parent
ROOT = ASSETS.parent
PROGRAM = "connect_four"
MOST_BYTES = 35_000_000
MAC_TARGETS = ["aarch64-apple-darwin", "x86_64-apple-darwin"]
OLDEST_MACOS = "11.0"


def output_of(*command):
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def metadata(target):
    return json.loads(output_of("cargo", "metadata", "--locked", "--format-version=1", f"--filter-platform={target}"))


def host_target():
    return re.search(r"^host: (.+)$", output_of("rustc", "-vV"), re.M)[1]


def copy(source, destination):
    destination.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, destination)


@functools.cache
def notices(target):
    """Each distinct licence text once, after the libraries and fonts that it covers."""
    output_of("cargo", "fetch", "--locked")
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "licences.json")
        options = ["--config", ASSETS / "about.toml", "--frozen", "--fail", "--format=json", f"--target={target}"]
        output_of("cargo", "about", "generate", *options, "--output-file", report)
        licences = json.loads(report.read_text("utf-8"))["licenses"]
    parts = ["Connect Four contains these libraries and fonts."]
    for licence in licences:
        crates = [user["crate"] for user in licence["used_by"] if user["crate"]["name"] != PROGRAM]
        credits = [[f"{crate['name']} {crate['version']}", *crate["authors"], crate["repository"]] for crate in crates]
        if credits:
            listing = "\n".join("; ".join(filter(None, credit)) for credit in credits)
            parts.append(f"{licence['name']}, for:\n{listing}\n\n{licence['text'].strip()}")
    return f"\n\n{'=' * 78}\n".join(parts) + "\n"


def add_licences(folder, target):
    for name in ["LICENSE-MIT", "LICENSE-APACHE"]:
        copy(ROOT / name, folder / f"{name}.txt")
    (folder / "THIRD-PARTY-NOTICES.txt").write_text(notices(target), "utf-8")


def mac_bundle(app, binary, version, target):
    if b"AudioHardwareCreateProcessTap" in binary.read_bytes():
        sys.exit(f"The sound library links to a call of macOS 14.2, so it would not start on {OLDEST_MACOS}.")
    contents = app / "Contents"
    copy(binary, contents / "MacOS" / PROGRAM)
    add_licences(contents / "Resources", target)
    chunks = b""
    for kind, side in [(b"ic11", 32), (b"ic12", 64), (b"ic07", 128), (b"ic08", 256), (b"ic09", 512)]:
        image = (ASSETS / "icons" / f"{side}.png").read_bytes()
        chunks += kind + struct.pack(">I", 8 + len(image)) + image
    (contents / "Resources" / "icon.icns").write_bytes(b"icns" + struct.pack(">I", 8 + len(chunks)) + chunks)
    info = {
        "CFBundleDevelopmentRegion": "en",
        "CFBundleExecutable": PROGRAM,
        "CFBundleIconFile": "icon.icns",
        "CFBundleIdentifier": "games.connect-four.ConnectFour",
        "CFBundleInfoDictionaryVersion": "6.0",
        "CFBundleLocalizations": sorted(folder.name for folder in (ASSETS / "text").iterdir() if folder.is_dir()),
        "CFBundleName": "Connect Four",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": version,
        "CFBundleVersion": version,
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSHighResolutionCapable": True,
        "NSLocalNetworkUsageDescription": "To find a friend to play with on this network.",
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(info))


class Packager:
    def __init__(self, target, cargo_options, stage):
        project = metadata(host_target())
        own = next(package for package in project["packages"] if package["name"] == PROGRAM)
        self.version = own["version"]
        self.builds = Path(project["target_directory"])
        self.target, self.cargo_options, self.stage = target, cargo_options, stage
        self.packages = self.builds / "packages"
        self.packages.mkdir(parents=True, exist_ok=True)

    def build(self, target, file=PROGRAM):
        # Naming the host as the target would build every dependency a second time.
        is_host = target == host_target()
        naming = [] if is_host else [f"--target={target}"]
        subprocess.run(["cargo", "build", "--release", "--locked", *naming, *self.cargo_options], cwd=ROOT, check=True)
        binary = self.builds / ("" if is_host else target) / "release" / file
        size = binary.stat().st_size
        print(f"{binary.name} for {target}: {size / 1e6:.1f} MB")
        if size > MOST_BYTES:
            sys.exit(f"That is over the limit of {MOST_BYTES / 1e6:.0f} MB.")
        return binary

    def archive(self, system, binary, form):
        name = f"{PROGRAM}-{self.version}-{system}-{self.target.split('-')[0]}"
        copy(binary, self.stage / name / binary.name)
        add_licences(self.stage / name, self.target)
        print(shutil.make_archive(str(self.packages / name), form, self.stage, name))
        return name

    def windows(self):
        if self.target.endswith("msvc"):
            # Or the program would need Microsoft's C runtime to be installed.
            os.environ["RUSTFLAGS"] = os.environ.get("RUSTFLAGS", "") + " -Ctarget-feature=+crt-static"
        binary = self.build(self.target, f"{PROGRAM}.exe")
        if "VS_VERSION_INFO".encode("utf-16-le") not in binary.read_bytes():
            sys.exit("The program has no icon or version information: install a resource compiler.")
        name = self.archive("windows", binary, "zip")
        installer = self.packages / f"{name}-setup.exe"
        defines = [f"-DVERSION={self.version}", f"-DFILES={self.stage / name}", f"-DOUTPUT={installer}"]
        output_of("makensis", "-WX", *defines, ASSETS / "windows" / "installer.nsi")
        print(installer)

    def macos(self):
        os.environ["MACOSX_DEPLOYMENT_TARGET"] = OLDEST_MACOS
        output_of("rustup", "target", "add", *MAC_TARGETS)
        # One for each processor family: a program for both would be twice the size.
        for target in MAC_TARGETS:
            app = self.stage / target / "Connect Four.app"
            mac_bundle(app, self.build(target), self.version, target)
            output_of("codesign", "--force", "--sign", "-", app)
            archive = self.packages / f"{PROGRAM}-{self.version}-macos-{target.split('-')[0]}.zip"
            output_of("ditto", "-c", "-k", "--keepParent", app, archive)
            print(archive)

    def linux(self):
        binary = self.build(self.target)
        self.archive("linux", binary, "gztar")
        if shutil.which("dpkg-shlibdeps"):
            # Cargo.toml says what goes into it.
            add_licences(binary.parent / "licences", self.target)
            naming = [] if self.target == host_target() else [f"--target={self.target}"]
            print(output_of("cargo", "deb", "--no-build", "--no-strip", *naming, "--output", self.packages))
        else:
            print("No .deb was made, since dpkg-dev is not installed.")


def main():
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options are passed to cargo build.")
    parser.add_argument("--target", help="a Rust target other than this machine's")
    arguments, cargo_options = parser.parse_known_args()
    target = arguments.target or host_target()
    with tempfile.TemporaryDirectory() as stage:
        packager = Packager(target, cargo_options, Path(stage))
        if "windows" in target:
            packager.windows()
        elif "apple" in target:
            packager.macos()
        else:
            packager.linux()


if __name__ == "__main__":
    main()
