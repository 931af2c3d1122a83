# `pyinstaller build.spec` writes dist/Longsuit, and on macOS dist/Longsuit.app.
import re
import shutil
import sys
import sysconfig
from importlib.metadata import files
from pathlib import Path

from PyInstaller.archive.writers import ZlibArchiveWriter
from PyInstaller.utils.hooks import collect_data_files

ROOT = Path(SPECPATH)
sys.path.insert(0, str(ROOT))
from game import VERSION

PACKAGING = ROOT / "tools" / "packaging"
FONTS = ("fontpkg_barlow_semi_condensed", "fontpkg_dm_serif_display")
BUNDLED = (*FONTS, "lucide", "platformdirs", "pygame-ce", "pyinstaller", "pyjson5", "tqdm")
BUNDLED += ("colorama",) if sys.platform == "win32" else ()
UNUSED = """tkinter unittest pydoc doctest pdb setuptools pkg_resources numpy PIL
    psutil rich ssl _ssl _hashlib _bz2 _lzma _decimal readline curses asyncio http xml pyexpat
    multiprocessing statistics tarfile pygame._sdl2 pygame._freetype pygame.freetype pygame.ftfont
    _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _multibytecodec"""
if sys.platform == "win32":
    UNUSED = UNUSED.partition("_codecs_cn")[0]  # there they are the system's own code pages


def licences():
    """(name in the package, source) for everything that the package bundles."""
    yield "README.txt", PACKAGING / "README.txt"
    for path in (PACKAGING / "licences").iterdir():
        yield f"native/{path.name}", path
    homes = (sysconfig.get_path("stdlib"), sys.base_prefix)
    found = [path for home in homes if (path := Path(home, "LICENSE.txt")).exists()]
    yield "Python/LICENSE.txt", found[0]
    for name in BUNDLED:
        texts = [path for path in files(name) if re.match("LICEN[CS]E|COPYING|LGPL", path.name)]
        assert texts, f"no licence was found for {name}"
        for path in texts:
            yield f"{name}/{path.name}", path.locate()


def windows_details():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    strings = {
        "ProductName": "Longsuit",
        "FileDescription": "Longsuit",
        "OriginalFilename": "Longsuit.exe",
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", [0x0409, 1200])]),
        ],
    )


datas = [(str(ROOT / "assets"), "game/assets"), *collect_data_files("lucide", includes=["*.zip"])]
for package in FONTS:
    weights = [f"**/*-{weight}.ttf" for weight in ("Regular", "Medium", "SemiBold", "Bold")]
    datas += collect_data_files(package, includes=weights)
screens = [f"game.ui.screens.{path.stem}" for path in ROOT.glob("game/ui/screens/[a-z]*.py")]

analysis = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=datas,
    hiddenimports=[*screens, "lucide"],
    excludes=UNUSED.split(),
    optimize=2,
)
# These start-up hooks serve calls that the game never makes, and would slow every launch.
hooks = ("pyi_rth_inspect", "pyi_rth_pkgutil")
analysis.scripts = [entry for entry in analysis.scripts if entry[0] not in hooks]
if sys.platform == "linux":
    # The player's own copies must serve: ours could be too old for their graphics drivers.
    system = re.compile(r"lib(stdc\+\+|gcc_s|X|xcb|wayland|z\.so)")
    analysis.binaries = [entry for entry in analysis.binaries if not system.match(entry[0])]
    # pygame finds its libraries without these links, which careless copying would turn into files.
    analysis.binaries = [entry for entry in analysis.binaries if entry[2] != "SYMLINK"]
    analysis.datas = [entry for entry in analysis.datas if entry[2] != "SYMLINK"]

ZlibArchiveWriter._COMPRESSION_LEVEL = 0  # inflating the modules was a sixteenth of the launch
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="Longsuit",
    console=False,
    icon={"win32": str(ROOT / "assets" / "icon.ico")}.get(sys.platform),
    version=windows_details() if sys.platform == "win32" else None,
)
notices = [(f"licences/{name}", str(path), "DATA") for name, path in licences()]
folder = COLLECT(
    program,
    analysis.binaries,
    analysis.datas + notices,
    name="Longsuit",
    strip=sys.platform == "linux",
)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Longsuit.app",
        icon=str(ROOT / "assets" / "icon.icns"),
        bundle_identifier="app.longsuit.Longsuit",
        version=VERSION,
        info_plist={
            "NSHighResolutionCapable": True,
            "NSPrincipalClass": "NSApplication",
            "LSApplicationCategoryType": "public.app-category.card-games",
        },
    )
else:
    built = Path(DISTPATH, "Longsuit")
    shutil.move(built / "_internal" / "licences", built / "licences")
    if sys.platform == "linux":
        shutil.copy(ROOT / "assets" / "icon.png", built / "longsuit.png")
        for name in ("longsuit.desktop", "add-to-menu.sh"):
            shutil.copy(PACKAGING / name, built)
