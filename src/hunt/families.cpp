#include "hunt/families.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "text/language.h"

namespace plumb::hunt {
namespace {

constexpr std::array<std::string_view, kFamilyCount> kFamilyNames{
    phrase_as("case", "ordinary"),
    phrase_as("case", "axis-aligned"),
    phrase_as("case", "parallel"),
    phrase_as("case", "nearly parallel"),
    phrase_as("case", "touching"),
    phrase_as("case", "nearly touching"),
    phrase_as("case", "edge or vertex"),
    phrase_as("case", "collapsed"),
    phrase_as("case", "tiny"),
    phrase_as("case", "far away"),
    phrase_as("case", "negative zero"),
    phrase_as("case", "shallow"),
    phrase_as("case", "barely touching"),
    phrase_as("case", "near miss"),
    phrase_as("case", "inside"),
    phrase_as("case", "ties"),
    phrase_as("case", "thin"),
    phrase_as("case", "mixed scales"),
    phrase_as("case", "long range"),
    phrase_as("case", "direction length"),
    phrase_as("case", "huge"),
};

std::string hyphenated(std::string_view name) {
  std::string word(name);
  std::ranges::replace(word, ' ', '-');
  return word;
}

}  // namespace

std::string name_of(Family family) { return tr_as("case", kFamilyNames[static_cast<std::size_t>(family)]); }

std::string word_for(Family family) { return hyphenated(kFamilyNames[static_cast<std::size_t>(family)]); }

Family family_named(std::string_view word) {
  std::string all;
  for (std::size_t i = 0; i < kFamilyCount; ++i) {
    const Family family = family_of(i);
    if (hyphenated(word) == word_for(family) || word == name_of(family)) return family;
    all += (i == 0 ? "" : ", ") + word_for(family);
  }
  throw std::runtime_error(tr("there is no family '{}'; the families are {}", word, all));
}

}  // namespace plumb::hunt
