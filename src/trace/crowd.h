#pragma once

#include "trace/frame_styles.h"
#include "trace/outline.h"
#include "trace/view.h"

// Drawing what a frame has too many of to show in full.

namespace plumb {

/// Empty for a definition that has no place in the picture.
std::optional<Outline> shape_at(const Place& place);

/// Adds those of the view's rows to its shape batch, with a sample of their places and the labels that they
/// were given.
void add_crowd(const Frame& frame, std::span<const std::uint32_t> rows, const FrameStyles& styles,
               BodyModels& models, FrameView& view);

}  // namespace plumb
