#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Telling what Plumbline wrote, and can write again, from what somebody has made or changed.

namespace plumb {

enum class CommentStyle : std::uint8_t { Scene, Cpp, Tex, Xml };

/// With a last line that says who wrote it, and has a checksum of the rest.
std::string stamped(std::string text, CommentStyle style);

enum class Provenance : std::uint8_t { Ours, Edited, Foreign };

/// A file with no stamp, such as a PNG or a redirected frame, is ours if all of it has the form of an output.
Provenance provenance_of(std::string_view bytes);

}  // namespace plumb
