#pragma once

#include <optional>
#include <string>

#include "session/dialogs.h"
#include "session/focus.h"
#include "session/host.h"
#include "session/input/key.h"
#include "session/sharing/qr_code.h"
#include "session/sharing/sharing.h"
#include "ui/widgets/column.h"

namespace plumb {

/// The contents of the Share dialog: the link and its QR code, or first the question of where the site is.
class ShareDialog {
 public:
  struct Parts {
    Sharing& sharing;
    Dialogs& dialogs;
    const Clipboard& clipboard;
    Focus& focus;
    Messages& messages;
  };

  explicit ShareDialog(Parts parts) : parts_(parts) {}

  void begin();
  /// `room` is the height that the whole dialog may have.
  void show(Column& column, Key key, float room, Painter& painter);

 private:
  void ask_for_site();
  void make_link();
  void show_question(Column& column, Painter& painter);
  void show_link(Column& column, Key key, float room, Painter& painter);

  Parts parts_;
  std::optional<std::string> typed_site_;  ///< While it is being asked for.
  std::string link_;
  std::optional<QrCode> code_;
  std::string problem_;
  float other_height_ = 0;  ///< Of all but the code, in the last pass.
};

}  // namespace plumb
