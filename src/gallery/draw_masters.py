"""Draws the pictures of pictures.tsv from their sets' fonts, for the build to embed.

Usage: draw_masters.py LIST OUTPUT NOTO_FONT MATERIAL_FONT PHOSPHOR_FONT

OUTPUT gets two masters for each row, the black one and the coloured one. A master is its width and height (a byte
each), its number of runs (two bytes, the low one first), and then the runs, row by row: a pencil's letter and a length.
"""

import colorsys
import csv
import json
import struct
import sys
from functools import cache
from itertools import groupby
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont  # type: ignore[import]

OUTSIDE, WHITE, BLACK = "_", ".", "k"
ICON_SIZE = 144
EMOJI_SIZE = 109  # the only one that the font has

Master = list[str]  # rows of letters


@cache
def pencil_for(red: int, green: int, blue: int) -> str:
    """The letter of the pencil that a person would pick, which goes by hue far more than by distance."""
    turn, saturation, value = colorsys.rgb_to_hsv(red / 255, green / 255, blue / 255)
    hue = turn * 360
    if value < 0.3 or (value < 0.42 and saturation < 0.3):
        return BLACK
    steely = saturation < 0.38 and 170 < hue < 260 and value < 0.75
    if saturation < 0.13 or steely:
        return WHITE if value > 0.93 else "e"
    if hue < 17 or hue >= 340:
        if saturation < 0.52 and value > 0.75:
            return "p"
        return "n" if saturation < 0.45 or (value < 0.6 and saturation < 0.62) else "r"
    if hue < 43:
        if value >= 0.76 and saturation < 0.58:
            return "t"
        return "n" if value < 0.76 or (value < 0.86 and saturation < 0.72) else "a"
    if hue < 64 and (value >= 0.7 or hue <= 52):
        return "n" if value < 0.68 else "t" if saturation < 0.3 else "y"
    if hue < 172:
        return "g"
    if hue < 250:
        return "s" if value > 0.78 and (saturation < 0.68 or hue < 195) else "b"
    return "p" if hue >= 305 and value > 0.72 else "v"


def drawn(font: ImageFont.FreeTypeFont, point: int) -> Master:
    image = Image.new("RGBA", (200, 200))
    ImageDraw.Draw(image).text((20, 20), chr(point), "black", font, embedded_color=True)
    box = image.getchannel("A").point(lambda opacity: opacity // 128).getbbox()
    if box is None:
        sys.exit(f"{font.path} has no picture U+{point:X}")
    image = image.crop(box)
    letters = "".join(pencil_for(r & 252, g & 252, b & 252) if a > 127 else OUTSIDE for r, g, b, a in image.getdata())
    return [letters[start:start + image.width] for start in range(0, len(letters), image.width)]


def silhouette(master: Master) -> Master:
    """All in black, but that small white or black parts, such as eyes, are cut out."""
    letters = "".join(master).replace(OUTSIDE, "")
    holes = [letter for letter, most in ((WHITE, 0.3), (BLACK, 0.15)) if letters.count(letter) < most * len(letters)]
    table = str.maketrans({letter: OUTSIDE if letter in holes else BLACK for letter in set(letters)})
    return [row.translate(table) for row in master]


def packed(master: Master) -> bytes:
    runs = b"".join(bytes((ord(letter), len(list(run)))) for row in master for letter, run in groupby(row))
    return struct.pack("<BBH", len(master[0]) if master else 0, len(master), len(runs) // 2) + runs


def main(listing: Path, output: Path, noto: Path, material: Path, phosphor: Path) -> None:
    sets = {"noto": (noto, EMOJI_SIZE), "material": (material, ICON_SIZE), "phosphor": (phosphor, ICON_SIZE)}
    fonts = {name: ImageFont.truetype(str(path), size) for name, (path, size) in sets.items()}
    points = {
        name: json.loads(next(path.parent.glob(f"{path.stem.split('-')[0]}*charmap*.json")).read_bytes())
        for name, path in (("material", material), ("phosphor", phosphor))
    }

    def master_of(source: str) -> Master:
        if source == "-":
            return []
        name, glyph = source.split(":")
        return drawn(fonts[name], int(glyph if name == "noto" else points[name][glyph], 16))

    with listing.open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    pairs = (packed(silhouette(master_of(row["black"]))) + packed(master_of(row["colour"])) for row in rows)
    output.write_bytes(b"".join(pairs))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
