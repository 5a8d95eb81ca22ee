#pragma once

#include <regex>
#include <set>
#include <string>

namespace plumb::test {

inline std::set<std::string> latin_words_of(const std::string& text) {
  static const std::regex kWord("[A-Za-z]{3,}");
  return {std::sregex_token_iterator(text.begin(), text.end(), kWord), {}};
}

/// The words of three letters or more in what should be Japanese, apart from the names of keys, products, C's
/// types and functions, and from those in the scene's code. A word that was cut short is not judged.
inline std::set<std::string> english_in(const std::string& shown, const std::string& scene) {
  static const std::regex kProse(R"("[^"\n]*"|#.*)");
  static const std::regex kCallOrCut(R"(\w+(\(|…))");
  std::set<std::string> found = latin_words_of(std::regex_replace(shown, kCallOrCut, " "));
  for (const std::string& allowed : latin_words_of(
           std::regex_replace(scene, kProse, " ") +
           " Ctrl Shift Enter Esc Tab Space Page Down PageUp PageDown Home Delete sin cos atan deg English"
           " Plumbline LaTeX GLM NumPy PNG SVG TikZ Quake Unity Unreal Godot Blender float double"))
    found.erase(allowed);
  return found;
}

}  // namespace plumb::test
