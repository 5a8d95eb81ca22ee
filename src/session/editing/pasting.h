#pragma once

#include <string>

#include "session/dialogs.h"
#include "session/documents/navigator.h"

namespace plumb {

/// Text and files that are pasted or dropped. Each may throw std::runtime_error with a message for the user.
class Pasting {
 public:
  Pasting(Documents& documents, Navigator& navigator, Mode& mode, CameraControl& camera, Dialogs& dialogs,
          Messages& messages)
      : documents_(documents),
        navigator_(navigator),
        mode_(mode),
        camera_(camera),
        dialogs_(dialogs),
        messages_(messages) {}

  /// Scene lines go straight in. Points wait in a dialog that shows how they were read.
  void paste(const std::string& text);
  /// Adds those that are waiting.
  void add_previewed(Joining joining);
  /// A scene, a mesh or a trace is opened, and any other text is pasted.
  void drop_file(const std::string& path);

 private:
  Documents& documents_;
  Navigator& navigator_;
  Mode& mode_;
  CameraControl& camera_;
  Dialogs& dialogs_;
  Messages& messages_;
};

}  // namespace plumb
