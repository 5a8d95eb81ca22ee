#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "value/value.h"

// Values in words. Minus signs are ASCII. What a scene reads back is the same in every language.

namespace plumb {

/// In quotes, as a scene writes it.
std::string text_literal(const std::string& text);

/// Text that a scene reads back as the same value. Empty unless the value is defined and exact throughout.
std::optional<std::string> exact_text(const Value& value);

/// The same, or else with the digits that are known. Requires a defined value.
std::string readable_text(const Value& value);

/// Of a list, with those of the lists in it.
inline constexpr std::size_t kMaxItemsAtAGlance = 8;

/// For reading at a glance: "3.618", "31.5°", "(0, 3, 4)", "undefined".
std::string short_text(const Value& value);

/// Everything known: "12√11/11 ≈ 3.6181361349331636", "undefined: the plane is vertical".
std::string full_text(const Value& value);

}  // namespace plumb
