// The notices that must go with the site, from the packages that it was built from.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";

/** Those whose headers or fonts come from this machine. third_party/cross/sources.txt has the rest. */
const INSTALLED = [
  "libfast-float-dev",
  "libfmt-dev",
  "libglm-dev",
  "libtinygltf-dev",
  "libutfcpp-dev",
  "nlohmann-json3-dev",
  "fonts-inter",
  "fonts-dejavu-core",
  "fonts-noto-cjk",
];
/** Debian's notices refer to these, and do not repeat them. */
const COMMON = ["LGPL-3", "GPL-3", "LGPL-2.1", "Apache-2.0"];
const RUNTIME = ["LICENSE", "system/lib/libc/musl/COPYRIGHT", "system/lib/libcxx/LICENSE.TXT"];

const PREFACE = `This page is built from the libraries and fonts below. The fonts are cut down to fewer characters.
Portions of this software are copyright © The FreeType Project (www.freetype.org). All rights reserved.

GMP, MPFR and MPFI are under the GNU Lesser General Public License, and are linked into program.pack unchanged.
Their sources are the archives that are named below, which every Debian mirror has in pool/main. To link the page with
your own version of one, take Plumbline's source from whoever gave you this site, name your archive in
third_party/cross/sources.txt, and run ./run web build.`;

export function notices(checkout: string, emscripten: string): string {
  const section = (title: string, file: string): string =>
    `${"=".repeat(100)}\n${title}\n\n${readFileSync(file, "utf8")}`;
  const copyright = (name: string): string => `/usr/share/doc/${name}/copyright`;
  const compiled = readFileSync(join(checkout, "third_party/cross/sources.txt"), "utf8")
    .split("\n")
    .filter((line) => /^\w/.test(line))
    .map((line) => line.split(" "));
  return [
    PREFACE,
    ...compiled.map(([name = "", debian = "", place = ""]) =>
      section(`${name}, from ${basename(place)}`, copyright(debian)),
    ),
    ...INSTALLED.map((name) => section(name, copyright(name))),
    ...RUNTIME.map((file) => section(`Emscripten: ${file}`, join(emscripten, file))),
    ...COMMON.map((name) => section(`/usr/share/common-licenses/${name}`, `/usr/share/common-licenses/${name}`)),
  ].join("\n\n");
}
