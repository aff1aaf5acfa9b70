"""Builds the Debian package into dist. It brings its own Python, like the other downloads."""

import gzip
import hashlib
import os
import re
import shutil
import subprocess
import sys
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from shipping import build_app
from shipping.project import APP_ID, BUILD, DIST, ICON, NAME, SHIPPING, TITLE, VERSION, run

LINUX = SHIPPING / "linux"
_MAINTAINER = os.environ.get("DEBEMAIL") or "Capy and Co. <capy-and-co@example.org>"
_CONTROL = """\
Package: {name}
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kilobytes}
Depends: libc6 (>= {glibc}), libgcc-s1, libstdc++6, zlib1g, libx11-6, libxext6
Recommends: libasound2, libpulse0, libudev1, libxcursor1, libxi6, libxrandr2, libxss1
Section: games
Priority: optional
Description: two board games for children
 In Capy Cabana you remember which animal floats under which leaf. In Beaver's
 Building Co. you stack rooms until you dare no more. One to four players, from
 age four, use a mouse, keys, a touch screen or gamepads. Nobody needs to read.
 .
 The command capy-and-co-kiosk runs it unattended, in a library or a museum.
"""
_COPYRIGHT = f"""\
{TITLE}: Copyright {{year}} its authors. They have not chosen a licence yet.

The package includes Python, libraries, fonts and voices by others. Their
licences are in /usr/share/doc/{NAME}/licences.
"""


def build() -> Path:
    architecture = _output("dpkg", "--print-architecture").strip()
    tree = BUILD / "deb"
    shutil.rmtree(tree, ignore_errors=True)
    app = tree / "usr/lib" / NAME
    shutil.copytree(build_app.build(), app, symlinks=True)
    _lay_out(tree / "usr", app)
    files = [path for path in sorted(tree.rglob("*")) if path.is_file() and not path.is_symlink()]
    control = _CONTROL.format(
        name=NAME,
        version=VERSION,
        architecture=architecture,
        maintainer=_MAINTAINER,
        kilobytes=sum(path.stat().st_size // 1024 + 1 for path in files),
        glibc=_oldest_glibc(files),
    )
    sums = (f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(tree)}\n" for f in files)
    _write(tree / "DEBIAN/control", control)
    _write(tree / "DEBIAN/md5sums", "".join(sums))
    programs = (app / NAME, app / f"{NAME}-kiosk")
    for path in (tree, *tree.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path in programs else 0o644)
    package = DIST / f"{NAME}_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", tree, package)
    return package


def _lay_out(usr: Path, app: Path) -> None:
    share, now = usr / "share", datetime.now(UTC)
    docs = share / "doc" / NAME
    (app / "add-to-menu.sh").unlink()
    for source, target in {
        app / "licences": docs / "licences",
        app / f"{NAME}.desktop": share / f"applications/{NAME}.desktop",
        app / f"{NAME}.png": share / f"icons/hicolor/512x512/apps/{NAME}.png",
    }.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        source.rename(target)
    (usr / "games").mkdir()
    for command in (NAME, f"{NAME}-kiosk"):
        (usr / "games" / command).symlink_to(f"../lib/{NAME}/{command}")
    metainfo = Template(_read(LINUX / "metainfo.xml"))
    changelog = (
        f"{NAME} ({VERSION}) unstable; urgency=medium\n\n  * Release {VERSION}.\n\n"
        f" -- {_MAINTAINER}  {format_datetime(now)}\n"
    )
    for path, text in {
        docs / "copyright": _COPYRIGHT.format(year=now.year),
        docs / "changelog.gz": changelog,
        share / f"man/man6/{NAME}.6.gz": _read(LINUX / f"{NAME}.6"),
        share / f"lintian/overrides/{NAME}": _read(LINUX / "lintian-overrides"),
        share / f"icons/hicolor/scalable/apps/{NAME}.svg": _read(ICON),
        share / f"metainfo/{APP_ID}.metainfo.xml": metainfo.substitute(
            app_id=APP_ID, version=VERSION, date=now.date()
        ),
    }.items():
        _write(path, text)
    (share / f"man/man6/{NAME}-kiosk.6.gz").symlink_to(f"{NAME}.6.gz")


def _oldest_glibc(files: list[Path]) -> str:
    """The newest version that any bundled program asks for is the oldest that will do."""
    programs = [path for path in files if path.name == NAME or ".so" in path.name]
    elves = [path for path in programs if path.read_bytes().startswith(b"\x7fELF")]
    asked = re.findall(r"GLIBC_2\.(\d+)", _output("objdump", "-p", *elves))
    return f"2.{max(map(int, asked))}"


def _output(*command: str | Path) -> str:
    try:
        return subprocess.check_output(command).decode(errors="replace")
    except FileNotFoundError:
        raise SystemExit(f"The build needs {command[0]}: see docs/install.md.") from None


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    data = text.encode()
    path.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)


if __name__ == "__main__":
    print(f"Built {build()}")
