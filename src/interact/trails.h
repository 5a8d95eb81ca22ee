#pragma once

#include <deque>
#include <map>
#include <string>

#include "explain/styles.h"
#include "figure/figure.h"

namespace plumb {

/// Where the points and vector tips with the `trail` style have been.
class Trails {
 public:
  /// Notes where they are now, and adds their paths to the figure.
  void follow(const Styles& styles, Figure& figure);

 private:
  std::map<std::string, std::deque<dvec3>> paths_;
};

}  // namespace plumb
