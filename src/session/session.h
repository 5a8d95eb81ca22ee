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
#include "session/see_inside.h"
#include "session/sharing/sharing.h"
#include "session/study/exercises.h"
#include "session/study/precision_view.h"
#include "session/study/slideshow.h"
#include "session/study/worksheet_draft.h"
#include "session/tips.h"

namespace plumb {

/// Makes the parts of the application's state and joins them. A part knows only those before it.
///
/// Only what routes input to the parts sees them all: the menus' actions, the keyboard, the periodic tasks
/// and the main window. Anything else is handed the parts that it uses.
class Session {
 public:
  /// Requires at least one source, and shows the first.
  Session(std::vector<Source> sources, const Host& surroundings);
  ~Session() { set_conventions({}); }
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  [[nodiscard]] Document& document() const { return documents.current(); }
  /// Runs what has been queued. An edit that throws leaves its message, and calls off any close or quit.
  void run_edits();

  /// Whether programmers' tools are out. A trace, a mesh file or a lesson for programmers brings them out
  /// whatever the audience.
  [[nodiscard]] bool is_for_programmers() const;

  const Host host;
  Preferences preferences;
  bool shows_text_view = false;  ///< In place of the objects, in the left panel.
  Tips tips{preferences};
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
  Saving saving{documents, navigator, mode, camera, dialogs, recent_files, host.overwrite_checks, messages};
  Autosave autosave{documents, navigator, host.store, messages};
  SceneEditor scene_editor{documents, mode, camera, preferences, host.lessons, messages};
  ObjectEditor object_editor{documents, mode, dialogs, messages};
  MeshEditor mesh_editor{documents, mode, camera, messages};
  SeeInside see_inside{documents, camera};
  Pasting pasting{documents, navigator, mode, camera, dialogs, messages};
  Exercises exercises{documents, navigator, mode, camera, focus, preferences, scores};
  Slideshow slideshow{documents, navigator, mode, camera, exercises, scores};
  WorksheetDraft worksheet{documents, host.lessons};
  Sharing sharing{documents, camera, preferences, host.lessons, host.own_site};
  WalkKeys walk_keys{documents, camera, edits};
  Actions actions{*this};

 private:
  Session(Host surroundings, Settings settings);
};

}  // namespace plumb
