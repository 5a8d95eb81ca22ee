#pragma once

#include "session/documents/document.h"
#include "session/messages.h"

// Following the changes that other programs make to a document's files.

namespace plumb {

/// Takes a change to its translation, and one to the scene's file unless there are unsaved changes here. True
/// if there was one.
bool follow_files(Document& document, const Lessons& lessons, Messages& messages);

/// Takes the change that was left waiting, as a step that can be undone.
void reload(Document& document);

/// Takes any mesh that has finished loading, or whose file has changed. True if there was one.
bool follow_meshes(Document& document);

}  // namespace plumb
