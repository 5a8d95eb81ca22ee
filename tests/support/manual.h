#pragma once

#include <filesystem>
#include <regex>
#include <string>
#include <vector>

#include "support/process.h"

// Reading examples out of the manual, so that the tests run what it prints.

namespace plumb::test {

/// By its path from the top of the repository.
inline std::string manual_page(const std::string& path) {
  return read(std::filesystem::path(SOURCE_FOLDER) / path);
}

/// What stands between each fence of that language and its end.
inline std::vector<std::string> fenced_blocks(const std::string& page, const std::string& language) {
  const std::string text = manual_page(page);
  const std::string fence = "```" + language + "\n";
  std::vector<std::string> blocks;
  for (std::size_t at = text.find(fence); at != std::string::npos; at = text.find(fence, at)) {
    at += fence.size();
    blocks.push_back(text.substr(at, text.find("```", at) - at));
  }
  return blocks;
}

/// The first group of each match.
inline std::vector<std::string> matches(const std::string& text, const std::string& pattern) {
  const std::regex expression(pattern);
  return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1), {}};
}

}  // namespace plumb::test
