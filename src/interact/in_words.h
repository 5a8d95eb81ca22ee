#pragma once
// A question that was typed as a sentence, such as "Find the angle between l and p".

#include <string>
#include <string_view>
#include <vector>

#include "scene/scene.h"

namespace plumb {

struct WordedLine {
  bool is_prose = false;  ///< It has words that are neither names nor calls.
  int known_words = 0;
  /// Lines that it may stand for, the likeliest first. They are not yet known to be good.
  std::vector<std::string> lines;
};

/// Goes by the English or Japanese keywords in it, and the objects that it names. It gives no line that would
/// leave out one of those, a number, or a word that may matter.
WordedLine read_in_words(const Scene& scene, std::string_view text);

}  // namespace plumb
