# PyInstaller's recipe, run by build_app.py and build_windows.py.
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent))

from shipping import contents, licences
from shipping.project import APP_ID, NAME, ROOT, TITLE, VERSION

work = Path(workpath)
icon = str(contents.draw_icons(work))
found = Analysis(
    [str(ROOT / "main.py")],
    hiddenimports=contents.font_packages(),
    excludes=contents.unused_modules(),
)
binaries = [entry for entry in contents.one_of_each(found.binaries) if contents.is_needed(entry[0])]
datas = [entry for entry in found.datas + contents.data_files() if contents.is_needed(entry[0])]
datas += licences.gather([*found.scripts, *found.pure, *binaries, *datas], work / "licences")

program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name=NAME,
    console=sys.platform == "linux",
    icon=None if sys.platform == "linux" else icon,
    upx=False,
)
folder = COLLECT(program, binaries, datas, name=NAME, strip=False, upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{TITLE}app",
        icon=icon,
        bundle_identifier=APP_ID.replace("_", "-"),
        version=VERSION,
        info_plist={
            "LSApplicationCategoryType": "public.app-category.kids-games",
            "NSMicrophoneUsageDescription": "To record your own voice for the game.",
        },
    )
