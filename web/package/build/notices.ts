// The notices of everything that is compiled into the modules or lies beside them.

import { readFileSync } from "node:fs";

import type { Folders } from "./folders";

const preface = `unriddle is under the MIT licence in LICENSE. Its WebAssembly and data hold the works below.

The libraries are compiled from Debian 12's source packages, which https://sources.debian.org/ keeps. cairo is used
under the Mozilla Public License 1.1; our one change to it is in cmake/wasm/ of unriddle's source. FreeType is used under
the FreeType License: portions of this software are copyright The FreeType Project (www.freetype.org), all rights
reserved. This software is based in part on the work of the Independent JPEG Group.
`;

export function noticesOf({ root, build, emscripten }: Folders): string {
  const source = (...files: string[]): string[] => files.map((file) => `${root}/build/fetched/wasm/${file}`);
  const debian = (name: string): string[] => [`/usr/share/doc/${name}/copyright`];
  const works = {
    "Emscripten's runtime": [`${emscripten}/LICENSE`],
    musl: [`${emscripten}/system/lib/libc/musl/COPYRIGHT`],
    "libc++, libc++abi, libunwind and compiler-rt": [`${emscripten}/system/lib/libcxx/LICENSE.TXT`],
    CaDiCaL: source("cadical/LICENSE"),
    pugixml: source("pugixml/debian/copyright"),
    utf8proc: source("utf8proc/LICENSE.md"),
    "{fmt}": debian("libfmt-dev"),
    Highway: debian("libhwy-dev"),
    "JSON for Modern C++": debian("nlohmann-json3-dev"),
    "cairo, in print.wasm": source("cairo/debian/copyright", "cairo/COPYING-MPL-1.1"),
    "pixman, in print.wasm": source("pixman/COPYING"),
    "FreeType, in print.wasm": source("freetype/LICENSE.TXT", "freetype/docs/FTL.TXT"),
    "HarfBuzz, in print.wasm": source("harfbuzz/COPYING"),
    "libpng, in print.wasm": source("libpng1.6/LICENSE"),
    "zlib, in print.wasm": source("zlib/LICENSE"),
    "libjpeg-turbo, in print.wasm": source("libjpeg-turbo/LICENSE.md", "libjpeg-turbo/README.ijg"),
    "cmark, in print.wasm": source("cmark/COPYING"),
    "toml++, in print.wasm": debian("libtomlplusplus-dev"),
    "The font Inter, in print.wasm": debian("fonts-inter"),
    "SCOWL, in words.txt": debian("scowl"),
    "Noto Color Emoji, Material Design Icons and Phosphor, in pictures.bin": [`${build}/gallery_notices.txt`],
  };
  const sections = Object.entries(works).map(([work, files]) =>
    [`==== ${work} ====\n`, ...files.map((file) => readFileSync(file, "utf8"))].join("\n"),
  );
  return [preface, ...sections].join("\n");
}
