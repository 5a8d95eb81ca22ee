#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "text/language.h"

// Links that open a scene in the browser. The part after the # is a stored format, which docs/sharing.md
// defines.

namespace plumb {

inline constexpr std::size_t kMaxLinkedBytes = std::size_t{1} << 20U;
inline constexpr std::size_t kMaxLinkedLines = 50'000;

/// What the part of an address after its # asks for.
struct Link {
  std::optional<std::string> lesson;
  std::optional<std::string> packed_scene;
  std::optional<Language> language;
  bool presents = false;
  bool hides_results = false;
};

/// Without the #. Words that it does not know are passed over.
Link read_fragment(std::string_view fragment);
std::string fragment_of(const Link& link);

/// UTF-8, raw deflate, and base64url with no padding. Each throws std::runtime_error for a scene past the
/// limits, and the second for a link that is damaged.
std::string pack_scene(std::string_view text);
std::string unpack_scene(std::string_view packed);

/// A site's address as it was typed, ready for a fragment. Throws std::runtime_error if it is not one.
std::string site_address(std::string_view typed);

}  // namespace plumb
