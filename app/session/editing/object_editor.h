#pragma once

#include <string>

#include "paste/paste.h"
#include "session/workspace.h"
#include "value/export_text.h"

// What the menus, the keys and the selection's panel do to the selected objects, and to the clipboard. Each
// may throw std::runtime_error with a message for the user.

namespace plumb {

void rename_selected(Workspace& workspace, const std::string& name);
void recolour_selected(Workspace& workspace, Hue hue);
void next_colour(Workspace& workspace);
void toggle_hidden(Workspace& workspace);
void toggle_trail(Workspace& workspace);
/// Asks first if anything else would go too.
void request_delete(Workspace& workspace);
void delete_selected(Workspace& workspace);
void keep_offer(Workspace& workspace, std::size_t index);

/// "T, d and 3 more", or nothing.
std::string list_of_names(const Scene& scene, const std::vector<std::size_t>& objects);

/// Whether the selection is something that a dialect can spell.
bool can_copy_value(Workspace& workspace);
void copy_value(Workspace& workspace, Dialect dialect);
void copy_scene(Workspace& workspace);

/// Scene lines go straight in. Points wait in a dialog that shows how they were read.
void paste_text(Workspace& workspace, const std::string& text);
void add_pasted(Workspace& workspace, Joining joining);
/// A scene or a mesh is opened, and any other text is pasted.
void take_dropped_file(Workspace& workspace, const std::string& path);

}  // namespace plumb
