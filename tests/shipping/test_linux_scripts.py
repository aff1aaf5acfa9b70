import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from shipping.project import ROOT, SHIPPING

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="These scripts are for Linux")

# Each start ends with the next status in the list.
GAME = """#!/bin/sh
echo "$*" >> "$HOME/starts"
exit "$(echo $STATUSES | cut -d' ' -f"$(wc -l < "$HOME/starts")")"
"""


@pytest.fixture
def app(tmp_path):
    folder = tmp_path / "Games [kids] é 'a' \"b\" 100% $HOME c=d\\e"
    shutil.copytree(SHIPPING / "linux", folder)
    shutil.copy(ROOT / "assets/kiosk.example.toml", folder)
    for path, text in {folder / "capy-and-co": GAME, tmp_path / "sleep": "#!/bin/sh\n"}.items():
        path.write_text(text)
        path.chmod(0o755)
    return folder


def run(app, script, *arguments, statuses=""):
    home = str(app.parent)
    environment = {"HOME": home, "PATH": f"{home}:{os.defpath}", "STATUSES": statuses}
    return subprocess.call(["sh", app / script, *arguments], env=environment, timeout=60)


@pytest.mark.parametrize("statuses", ["0", "2", "1 137 70 0", "139 2"])
def test_the_kiosk_restarts_until_staff_leave_or_the_config_is_wrong(app, statuses):
    assert run(app, "capy-and-co-kiosk", "run", "--mute", statuses=statuses) == int(statuses[-1])
    starts = (app.parent / "starts").read_text().splitlines()
    assert starts == ["--kiosk --mute"] * len(statuses.split())


def test_switching_the_kiosk_on_and_off_keeps_the_technicians_config(app):
    config = app.parent / ".config/capy-and-co/kiosk.toml"
    entry = app.parent / ".config/autostart/capy-and-co-kiosk.desktop"
    run(app, "capy-and-co-kiosk", "on")
    config.write_text("volume = 5")
    run(app, "capy-and-co-kiosk", "on")
    (command,) = re.findall("^Exec=(.*)", entry.read_text(), re.MULTILINE)
    run(app, *shlex.split(command), statuses="0")
    assert (app.parent / "starts").read_text() == f"--kiosk --config {config}\n"
    run(app, "capy-and-co-kiosk", "off")
    assert not entry.exists() and config.read_text() == "volume = 5"


def test_the_menu_entry_holds_any_folder_name(app):
    assert run(app, "add-to-menu.sh") == 0
    entry = (app.parent / ".local/share/applications/capy-and-co.desktop").read_text()
    assert "Path=" + str(app).replace("\\", "\\\\") in entry.splitlines()
