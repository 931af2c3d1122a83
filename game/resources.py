"""Where the art, sounds and deal lists are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel and a packaged program carry the assets inside the package; a checkout, beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
