#pragma once

#include <vector>

#include "session/actions/actions.h"
#include "session/camera_control.h"
#include "session/dialogs.h"
#include "session/documents/documents.h"
#include "session/documents/navigator.h"
#include "session/edit_queue.h"
#include "session/editing/mesh_editor.h"
#include "session/editing/object_editor.h"
#include "session/editing/pasting.h"
#include "session/editing/scene_editor.h"
#include "session/files/autosave.h"
#include "session/files/recent_files.h"
#include "session/files/saving.h"
#include "session/focus.h"
#include "session/host.h"
#include "session/input/walk_keys.h"
#include "session/messages.h"
#include "session/mode.h"
#include "session/study/exercises.h"
#include "session/study/precision_view.h"
#include "session/study/slideshow.h"

namespace plumb {

/// Makes the parts of the application's state and joins them. A part knows only those before it.
///
/// Only what routes input to the parts sees them all: the menus' actions, the keyboard, the periodic tasks
/// and the main window. Anything else is handed the parts that it uses.
class Session {
 public:
  /// Requires at least one source, and shows the first.
  Session(std::vector<Source> sources, const Host& surroundings);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  [[nodiscard]] Document& document() const { return documents.current(); }
  /// Runs what has been queued. An edit that throws leaves its message, and calls off any close or quit.
  void run_edits();

  const Host host;
  Preferences preferences;
  bool shows_text_view = false;  ///< In place of the objects, in the left panel.
  Messages messages;
  Focus focus;
  Dialogs dialogs;
  EditQueue edits;
  RecentFiles recent_files;
  ScoreBook scores{host.store, messages};
  PrecisionView precision;
  Documents documents{host.lessons, messages};
  CameraControl camera{documents, preferences};
  Mode mode{documents, camera};
  Navigator navigator{documents, mode, camera, preferences, host.lessons, recent_files, messages};
  Saving saving{documents, navigator, mode, dialogs, recent_files, host.overwrite_checks, messages};
  Autosave autosave{documents, navigator, host.store, messages};
  SceneEditor scene_editor{documents, mode, camera, preferences, host.lessons, messages};
  ObjectEditor object_editor{documents, mode, dialogs, messages};
  MeshEditor mesh_editor{documents, mode, camera, messages};
  Pasting pasting{documents, navigator, mode, camera, dialogs, messages};
  Exercises exercises{documents, navigator, mode, camera, focus, preferences, scores};
  Slideshow slideshow{documents, navigator, mode, camera, exercises, scores};
  WalkKeys walk_keys{documents, camera, edits};
  Actions actions{*this};

 private:
  Session(Host surroundings, Settings settings);
};

}  // namespace plumb
