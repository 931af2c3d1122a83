"""The typefaces."""

from functools import lru_cache

import fontpkg_barlow_semi_condensed as barlow
import fontpkg_dm_serif_display as serif
import pygame


@lru_cache(maxsize=48)
def font(pixels: int, weight: str = "Medium") -> pygame.font.Font:
    """`weight` is Regular, Medium, SemiBold or Bold, or Serif for headings."""
    if weight == "Serif":
        return pygame.font.Font(serif.ROOT / "files" / "DMSerifDisplay-Regular.ttf", pixels)
    return pygame.font.Font(barlow.ROOT / "files" / f"BarlowSemiCondensed-{weight}.ttf", pixels)
