#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace plumb {

/// Words to look for in names, in any case: `foot ray -debug` takes a name with foot or ray in it, unless it
/// has debug.
class NameFilter {
 public:
  explicit NameFilter(std::string_view words = {});
  [[nodiscard]] bool takes(std::string_view name) const;

 private:
  std::vector<std::string> wanted_;
  std::vector<std::string> unwanted_;
};

}  // namespace plumb
