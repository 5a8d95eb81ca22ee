#include "session/sharing/qr_code.h"

#include <qrcodegen.h>

#include <array>
#include <cstdint>

namespace plumb {

std::optional<QrCode> qr_code_of(const std::string& text) {
  std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> scratch{};
  std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> made{};
  // A screen has no stains, so the least correction serves, and gives the largest modules.
  if (!qrcodegen_encodeText(text.c_str(), scratch.data(), made.data(), qrcodegen_Ecc_LOW,
                            qrcodegen_VERSION_MIN, qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, true))
    return std::nullopt;
  QrCode code{qrcodegen_getSize(made.data()), {}};
  for (int y = 0; y < code.side; ++y) {
    for (int x = 0; x < code.side; ++x) code.modules.push_back(qrcodegen_getModule(made.data(), x, y));
  }
  return code;
}

}  // namespace plumb
