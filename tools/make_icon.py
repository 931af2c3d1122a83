"""Render assets/icon.svg into the bitmap icons that each system wants."""

from pathlib import Path

import pygame
from PIL import Image

ASSETS = Path(__file__).parent.parent / "assets"
WINDOWS_SIZES = (16, 24, 32, 48, 64, 256)
MACOS_SIZES = (32, 64, 128, 256, 512, 1024)


def render(side: int) -> Image.Image:
    surface = pygame.image.load_sized_svg(ASSETS / "icon.svg", (side, side))
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))


def main() -> None:
    render(512).save(ASSETS / "icon.png", optimize=True)
    render(64).save(ASSETS / "icon-64.png", optimize=True)
    *smaller, largest = map(render, WINDOWS_SIZES)
    sizes = [(side, side) for side in WINDOWS_SIZES]
    largest.save(ASSETS / "icon.ico", sizes=sizes, append_images=smaller)
    *smaller, largest = map(render, MACOS_SIZES)
    largest.save(ASSETS / "icon.icns", append_images=smaller)


if __name__ == "__main__":
    main()
