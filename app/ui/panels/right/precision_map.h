#pragma once

#include "session/study/precision_view.h"
#include "ui/widgets/widgets.h"

namespace plumb {

/// The magnified map, with its count, legend and controls. Requires the view's own plan.
void precision_map(PrecisionView& view, const precision::MapPlan& plan, Column& column, Workspace& workspace,
                   Painter& painter);

}  // namespace plumb
