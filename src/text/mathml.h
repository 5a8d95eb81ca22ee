#pragma once

#include <string>
#include <vector>

#include "text/formula.h"

// A formula for a screen reader.

namespace plumb {

/// A MathML element, or with no tag, words. It is a tree and not markup, so that nobody has to parse users'
/// text.
struct MathNode {
  std::string tag;
  std::string text;  ///< Of a `math` element, the whole formula on one line.
  std::vector<MathNode> children;
};

/// Its words as they are, and each stretch of mathematics between them as a `math` element.
std::vector<MathNode> mathml_of(const Formula& formula);

}  // namespace plumb
