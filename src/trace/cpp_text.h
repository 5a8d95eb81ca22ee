#pragma once

#include <set>
#include <string>
#include <string_view>

// A user's names and text, written so that C++ takes them for nothing more.

namespace plumb {

/// Hands out the variables of one function.
class CppNames {
 public:
  /// A new identifier that is no keyword or macro, from a scene's name and a `part` of its shape such as
  /// "radius". A letter with any digits keeps its spelling, and a longer name ends in `_`.
  std::string take(std::string_view name, std::string_view part = {});

 private:
  std::set<std::string> taken_;
};

/// One line, with its ending, that cannot run on into the next.
std::string cpp_comment(std::string_view text);

/// A string literal with the same bytes.
std::string cpp_string(std::string_view text);

}  // namespace plumb
