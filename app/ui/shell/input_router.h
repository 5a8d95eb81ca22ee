#pragma once

#include <cstdint>
#include <deque>
#include <utility>

#include "platform/events.h"
#include "session/dialogs.h"

namespace plumb {

class Focus;
class Session;
class Viewport;

/// Whether a key is the window's although a text field has the keyboard. With nothing typed in the input bar
/// yet, so is any shortcut that types nothing.
bool leaves_field(const KeyPress& press, const Focus& focus);

/// Decides who gets each key, drop and request to close: a dialog, a drag, a text field, or the session.
class InputRouter {
 public:
  InputRouter(Events& events, Session& session, Viewport& viewport)
      : events_(events), session_(session), viewport_(viewport) {}

  /// The input for the next pass. There is none while the keyboard is moving to a field or a dialog.
  Input next_input(float pixels_per_unit);
  /// Call it within that pass, before the panels. A dialog takes the keys itself.
  void route(const Input& input);

 private:
  /// Such a field must give up the keyboard before the scene changes, since ImGui has its own copy of the
  /// text.
  void leave_unentered_text() const;
  void take_drop();
  void route_key(const KeyPress& press);

  Events& events_;
  Session& session_;
  Viewport& viewport_;
  int passes_to_focus_ = 0;
  std::pair<Dialog, std::uint64_t> last_question_;  ///< With the document, if it is about unsaved work.
  std::deque<Drop> drops_;                          ///< Each waits for any drag or dialog to end.
};

}  // namespace plumb
