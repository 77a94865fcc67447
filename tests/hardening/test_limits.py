"""Input past each stated limit is refused by name, under a cap of 1 GB."""

import resource
import struct
import zlib

import pytest
from programs import SANITIZED, run

MB = 1 << 20


def png_header(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + struct.pack(">I", 13) + header + struct.pack(">I", zlib.crc32(header))


def jpeg_header(width, height):
    return b"\xff\xd8\xff\xc0" + struct.pack(">HBHHB", 11, 8, height, width, 1) + b"\x01\x11\x00\xff\xd9"


def many_colours():
    colours = "".join(f'<color name="c{index}">{index:06x}</color>' for index in range(1, 34))
    blocks = [f'<count color="c{index}">1</count>' for index in range(1, 34)]
    rows, columns = f"<line>{''.join(blocks)}</line>", "".join(f"<line>{block}</line>" for block in blocks)
    clues = f'<clues type="rows">{rows}</clues><clues type="columns">{columns}</clues>'
    return f"<puzzle>{colours}{clues}</puzzle>".encode()


# The command, with {} for the file; what makes the file, where a number is that many zero bytes; the message.
CASES = {
    "sudoku side": ("sudoku solve {}", lambda: b"." * 36 * 36, "25"),
    "sudoku line": ("sudoku solve {}", lambda: b"1" * 70_000, "25x25"),
    "endless line": ("sudoku solve {}", lambda: b"1" * 65 * MB, "64 MB"),
    "opensudoku": ("sudoku solve {}", lambda: b"<opensudoku>\n" + (b" " * 999 + b"\n") * 68_000, "64 MB"),
    "nonogram side": ("nonogram solve {}", lambda: b"width 1001\nheight 1\nrows\n0\ncolumns\n" + b"0\n" * 1001, "1000"),
    "nonogram ID": ("nonogram solve 99999x99999:1/1", None, "1000"),
    "nonogram lines": ("nonogram solve {}", lambda: b"1\n" * 20_000_000, "100,000"),
    "nonogram colours": ("nonogram solve {}", many_colours, "32"),
    "nonogram XML": ("nonogram solve {}", lambda: b"<puzzleset>\n" + (b" " * 999 + b"\n") * 68_000, "64 MB"),
    "text art": ("nonogram make {}", lambda: (b"#" * 1001 + b"\n") * 2, "1000"),
    "grid size": ("nonogram make examples/nonogram/boat.txt --size 1001x5", None, "1000"),
    "generated size": ("nonogram generate --size 201x5", None, "200"),
    "PBM": ("nonogram make {}", lambda: b"P4\n10001 10000\n", "100 megapixels"),
    "PNG": ("nonogram make {}", lambda: png_header(10_001, 10_000), "100 megapixels"),
    "JPEG": ("nonogram make {}", lambda: jpeg_header(10_001, 10_000), "100 megapixels"),
    "queens count": ("queens count 29", None, "28"),
    "queens list": ("queens list 33", None, "32"),
    "queens solve": ("queens solve 100000001", None, "100,000,000"),
    "queens draw": ("queens draw 501", None, "500"),
    "words": ("ladder stats --words {}", lambda: b"ab\n" * 10_000_001, "10,000,000"),
    "word": ("ladder stats --words {}", lambda: b"a" * 50 * MB, "256"),
    "whole file": ("ladder stats --words {}", 513 * MB, "512 MB"),
    "endless file": ("ladder stats --words /dev/zero", None, "512 MB"),
    "hexapawn": ("hexapawn solve --rows 9", None, "8"),
    "grid": ("munch solve 4000x4000", None, "10,000,000"),
    "cell map": ("munch solve {}", lambda: (b"#" * 4000 + b"\n") * 2501, "10,000,000"),
    "node table": ("munch solve {}", lambda: b"nodeid,xloc,yloc\n" + b"1,1,1\n" * 10_000_001, "10,000,000"),
    "shapes": ("munch shapes 19", None, "18"),
    "number": ("arith solve 1000000000000000001 --using 5", None, "10^18"),
    "brackets": (f"arith check {'(' * 65}5{')' * 65} --using 5", None, "64"),
    "JSON": ("hexapawn boxes --robot {}", lambda: b"[" * MB, "64"),
    "TOML": ("book make {} -o /dev/null", lambda: b"title = " + b"[" * MB, "64"),
    "book": ("book make --sudoku 10000 --ladder 1 -o /dev/null", None, "10,000"),
}


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


@pytest.mark.skipif(SANITIZED, reason="the sanitizers reserve terabytes")
@pytest.mark.parametrize("command, content, limit", CASES.values(), ids=CASES)
def test_it_is_refused_by_name(command, content, limit, tmp_path):
    file = tmp_path / "input"
    with open(file, "wb") as stream:
        stream.write(content()) if callable(content) else stream.truncate(content or 0)
    done = run(*(file if word == "{}" else word for word in command.split()), "--threads", "2", preexec_fn=cap_memory)
    file.unlink()
    assert done.returncode == 2
    assert limit in done.stderr.replace(str(file), "")
