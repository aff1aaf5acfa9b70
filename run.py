"""Installs what is needed into .venv, then starts the game; `run.py test` runs the tests.

Pythons as old as 3.6 run this file too, and must get as far as the line that turns them away.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# After an upgrade the interpreter may still start, but it looks in another version's folder.
_FINDS_PIP = """
import importlib.util, sys
sys.exit(not importlib.util.find_spec("pip").origin.startswith(sys.prefix))
"""


def environment_works() -> bool:
    command, nowhere = [str(PYTHON), "-I", "-c", _FINDS_PIP], subprocess.DEVNULL
    try:
        return subprocess.call(command, stdout=nowhere, stderr=nowhere) == 0
    except OSError:
        return False


def create_environment() -> None:
    if not (find_spec("venv") and find_spec("ensurepip")):
        package = f"python3.{sys.version_info.minor}-venv"
        sys.exit(f"Capy & Co. needs Python's venv module: run sudo apt install {package}")
    import venv

    builder = venv.EnvBuilder(clear=True, with_pip=True, symlinks=os.name != "nt")
    if os.pathsep not in str(ENVIRONMENT):
        builder.create(ENVIRONMENT)
        return
    # venv refuses a folder that PATH cannot hold, but we never put it on PATH.
    with tempfile.TemporaryDirectory() as elsewhere:
        builder.create(Path(elsewhere, ENVIRONMENT.name))
        shutil.rmtree(ENVIRONMENT, ignore_errors=True)
        shutil.move(Path(elsewhere, ENVIRONMENT.name), ROOT)


def install() -> None:
    requirements, stamp = ROOT / "requirements.txt", ENVIRONMENT / "installed.txt"
    if not environment_works():
        create_environment()
    if stamp.exists() and stamp.read_bytes() == requirements.read_bytes():
        return
    print("Installing into .venv; this happens once.", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "-r", requirements.name], check=True, stdout=sys.stderr, cwd=ROOT)
    stamp.write_bytes(requirements.read_bytes())


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        found = sys.version.split()[0]
        sys.exit(f"Capy & Co. needs Python 3.11 or later, not {found}: install it from python.org")
    try:
        install()
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not install into {ENVIRONMENT}: {error}")
    arguments = sys.argv[1:]
    if arguments[:1] == ["test"]:
        return subprocess.call([str(PYTHON), "-m", "pytest", *arguments[1:]], cwd=ROOT)
    command = [str(PYTHON), str(ROOT / "main.py"), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # So that signals reach the game itself.
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
