// The last step of scripts/wasm, once the modules are compiled: `node main.mjs ROOT BUILD EMSCRIPTEN`.

import { writeFileSync } from "node:fs";

import { describe } from "./description";
import { engineFilesOf, makePackage } from "./package";
import { makeSite } from "./site";

const [root = "", build = "", emscripten = ""] = process.argv.slice(2);
const folders = { root, build, emscripten };
const description = await describe(`${build}/print.wasm`);
const engineFiles = engineFilesOf(folders);

writeFileSync(`${build}/table.json`, JSON.stringify(description.subjects)); // for the tests
console.log(makePackage(folders, description, engineFiles));
makeSite(folders, engineFiles, `${build}/site`);
console.log(`${build}/site/`);
