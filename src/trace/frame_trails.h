#pragma once

#include "trace/frame_styles.h"
#include "trace/reader.h"

// Where things have been in the frames before.

namespace plumb {

struct Path;

inline constexpr std::size_t kTrailFrames = 120;

/// Of as many of those definitions as have a trail and as there is room for, the first first. A name has one
/// back to the last frame that does not have it just once.
std::vector<Path> trails_of(std::span<const Place> definitions, std::size_t frame, const FrameStyles& styles,
                            FrameReader& reader, const TraceIndex& index);

}  // namespace plumb
