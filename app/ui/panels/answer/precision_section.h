#pragma once

#include "session/documents/documents.h"
#include "session/edit_queue.h"
#include "session/study/precision_view.h"
#include "ui/widgets/buttons.h"

namespace plumb {

/// The panel shows it at both places, and it appears at one: early in a scene that features it.
enum class PrecisionPlace : std::uint8_t { Early, Usual };

struct PrecisionSection {
  Documents& documents;
  PrecisionView& view;
  EditQueue& edits;

  void show(PrecisionPlace place, Column& column, Painter& painter) const;
};

}  // namespace plumb
