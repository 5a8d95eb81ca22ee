#pragma once

#include <string>
#include <vector>

#include "explain/shape_drawing.h"

namespace plumb {

/// The points of the value's evidence that a view should hold.
std::vector<dvec3> evidence_landmarks(const Value& value);

/// Draws what the value's query found: closest points, the features that won, the contact normal. A
/// measurement is drawn boldly with `reading` beside it. For a point or vector, which is drawn itself, the
/// evidence is thin.
void draw_evidence(const Value& value, const Pen& pen, const std::string& reading, const Setting& setting,
                   Figure& figure);

}  // namespace plumb
