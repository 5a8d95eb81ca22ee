#pragma once

#include <cstddef>
#include <string_view>

namespace plumb {

/// Binary data that was written or copied as Windows text has gained a carriage return before each byte 10,
/// and all that follows one is shifted. Throws std::runtime_error if just that explains why it is `excess`
/// bytes longer than it should be.
void reject_crlf_damage(std::string_view bytes, std::size_t excess);

}  // namespace plumb
