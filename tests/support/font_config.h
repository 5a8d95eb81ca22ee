#pragma once

#include <gtest/gtest.h>

#include <string>

#include "support/process.h"

namespace plumb::test {

/// Writes a fonts.conf in that folder under which the machine has only the font of that family, or none at
/// all. Returns what to put before a shell command so that it is used.
inline std::string with_only_font(const Scratch& folder, const std::string& family = {}) {
  const std::string fonts = folder / "fonts";
  write(folder / "fonts.conf", "<fontconfig><dir>" + fonts + "</dir><cachedir>" +
                                   (folder / "cache").string() + "</cachedir></fontconfig>");
  if (!family.empty()) {
    const std::string copy =
        R"sh(mkdir fonts && cp "$(fc-match -f '%{file}' ')sh" + family + R"sh(')" fonts)sh";
    EXPECT_EQ(shell(copy, folder.path()).status, 0);
  }
  return "FONTCONFIG_FILE='" + (folder / "fonts.conf").string() + "' ";
}

}  // namespace plumb::test
