#pragma once

#include <optional>
#include <string>
#include <vector>

#include "source.h"

// The files that a scene or a trace is read from, which nothing may be written over.

namespace plumb {

struct Frame;

using Inputs = std::vector<std::string>;

/// What can be told from an argument of open_source() without evaluating it: the file, its translations or
/// its rules, and the mesh files that a scene's text names.
Inputs inputs_of(const std::string& argument);
/// The same for an open source as it is now, with the files that its meshes refer to.
Inputs inputs_of(const Source& source);
/// The mesh files that a frame of that trace names, and those that they refer to.
Inputs inputs_of(const Frame& frame, Trace& trace);

/// Throws std::runtime_error naming both, if the path leads to one of the inputs by any name or link.
void refuse_to_replace(const Inputs& inputs, const std::string& path);

/// What to ask the user about, if there is a file there with anything in it.
std::optional<std::string> loss_in_replacing(const std::string& path);

}  // namespace plumb
