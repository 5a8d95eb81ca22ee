#pragma once

#include "ui/panels/answer/precision_section.h"

namespace plumb {

/// The magnified map, with its count, legend and controls. Requires the view's own plan.
void precision_map(PrecisionView& view, const precision::MapPlan& plan, Column& column,
                   const PrecisionSection& section, Painter& painter);

}  // namespace plumb
