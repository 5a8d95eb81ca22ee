#pragma once

#include <optional>
#include <string>
#include <vector>

namespace plumb {

/// Without the light border of four modules that a reader needs round it.
struct QrCode {
  int side = 0;
  std::vector<bool> modules;  ///< Row by row from the top, and true where it is dark.
};

/// Empty if the text is too long: more than 2,953 bytes.
std::optional<QrCode> qr_code_of(const std::string& text);

}  // namespace plumb
