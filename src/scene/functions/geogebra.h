#pragma once

#include <span>
#include <string_view>

namespace plumb {

struct ForeignCommand {
  std::string_view name;
  std::string_view ours;  ///< How to write it here.
};

/// GeoGebra's commands that go by another name here.
std::span<const ForeignCommand> geogebra_commands();

}  // namespace plumb
