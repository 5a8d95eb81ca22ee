#pragma once

#include "session/session.h"
#include "ui/dialogs/dialog_frame.h"
#include "ui/panels/answer/right_panel.h"
#include "ui/panels/objects/input_bar.h"
#include "ui/panels/objects/object_list.h"
#include "ui/panels/objects/text_view.h"
#include "ui/shell/figure_strip.h"
#include "ui/shell/start_page.h"
#include "ui/shell/top_bar.h"
#include "ui/viewport/viewport.h"

namespace plumb {

/// The window's panels, each joined to the parts of the session that it uses.
struct Panels {
  Panels(Session& session, FigureExport& figures);

  TopBar top_bar;
  Viewport viewport;
  StartPage start_page;
  ObjectList objects;
  InputBar input_bar;
  TextView text_view;
  RightPanel right;
  FigureStrip figure_strip;
  DialogFrame dialog;
};

}  // namespace plumb
