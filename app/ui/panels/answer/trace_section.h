#pragma once

#include <string>

#include "session/dialogs.h"
#include "session/documents/documents.h"
#include "session/edit_queue.h"
#include "trace/frame_statements.h"
#include "ui/widgets/buttons.h"

namespace plumb {

struct TraceSection {
  Documents& documents;
  Dialogs& dialogs;
  Messages& messages;
  Actions& actions;
  EditQueue& edits;

  /// How the trace stands, the frame's marks, claims and notes, and the rules.
  void show(Column& column, Painter& painter) const;
};

/// Where the selected shape was recorded.
void source_row(Column& column, const Document& document, Painter& painter);

/// "game.c:12", with no folders, or the line of the trace if it has no source.
std::string brief_source(const Block& block, std::size_t entry);

}  // namespace plumb
