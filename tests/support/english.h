#pragma once

#include <algorithm>
#include <set>
#include <string>

#include "text/ascii.h"

// With no regular expressions, which are very slow in an unoptimised test.

namespace plumb::test {

inline std::set<std::string> latin_words_of(const std::string& text) {
  std::set<std::string> words;
  std::string word;
  for (const char c : text + " ") {
    if (is_ascii_letter(c) && c != '_') {
      word += c;
      continue;
    }
    if (word.size() >= 3) words.insert(word);
    word.clear();
  }
  return words;
}

/// Less each name that a bracket or an ellipsis follows.
inline std::string without_calls_and_cut_words(std::string text) {
  for (const char* mark : {"(", "…"}) {
    for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at + 1)) {
      for (std::size_t i = at; i > 0 && (is_ascii_letter(text[i - 1]) || is_digit(text[i - 1])); --i)
        text[i - 1] = ' ';
    }
  }
  return text;
}

/// Less its comments, and what is in quotes within a line.
inline std::string code_of_scene(std::string scene) {
  for (std::size_t at = 0; (at = scene.find_first_of("\"#", at)) != std::string::npos; ++at) {
    const bool is_comment = scene[at] == '#';
    const std::size_t end = std::min(scene.find_first_of(is_comment ? "\n" : "\"\n", at + 1), scene.size());
    if (!is_comment && scene[end] != '"') continue;
    scene.replace(at, end - at, end - at, ' ');
    at = end;
  }
  return scene;
}

/// The words of three letters or more in what should be Japanese, apart from the names of keys, products, C's
/// types and functions, and from those in the scene's code. A word that was cut short is not judged.
inline std::set<std::string> english_in(const std::string& shown, const std::string& scene) {
  std::set<std::string> found = latin_words_of(without_calls_and_cut_words(shown));
  for (const std::string& allowed : latin_words_of(
           code_of_scene(scene) +
           " Ctrl Shift Enter Esc Tab Space Page Down PageUp PageDown Home Delete sin cos atan deg English"
           " Plumbline LaTeX GLM NumPy PNG SVG TikZ Quake Unity Unreal Godot Blender float double"))
    found.erase(allowed);
  return found;
}

}  // namespace plumb::test
