#include "session/actions/menus.h"
#include "system/platform.h"

namespace plumb {

namespace {

/// Of a trace, it is the frame that the dialog acts on.
template <Dialog Which>
void open_dialog_on_scene(Session& s) {
  open_frame(s);
  s.dialogs.open(Which);
}

}  // namespace

Menu file_menu() {
  // Of a trace, it is the frame that is saved.
  const auto save = [](Session& s) {
    open_frame(s);
    s.saving.save();
  };
  const auto toggle_start_page = [](Session& s) {
    if (s.navigator.is_on_start_page()) {
      s.navigator.leave_start_page();
      return;
    }
    if (s.slideshow.is_on()) s.slideshow.toggle();
    s.navigator.show_start_page();
  };
  const auto make_worksheet = [](Session& s) {
    s.worksheet.begin(!s.navigator.is_on_start_page());
    s.dialogs.open(Dialog::Worksheet);
  };
  using namespace action;
  return {phrase("File"),
          Menu::For::All,
          {{{kStartPage, phrase("Start page and lessons"), ctrl(Key::H), toggle_start_page},
            {kNew, phrase("New"), ctrl(Key::N), [](Session& s) { s.navigator.open_empty(); }},
            {kOpen, phrase("Open…"), ctrl(Key::O), open_dialog<Dialog::Open>},
            {kSave, phrase("Save"), ctrl(Key::S), save},
            {kSaveAs, phrase("Save as…"), ctrl_shift(Key::S), open_dialog_on_scene<Dialog::SaveAs>},
            {kRecover,
             phrase("Recover unsaved work…"),
             {},
             open_dialog<Dialog::Recover>,
             [](Session& s) { return !s.autosave.abandoned().empty(); }}},
           {{kShare, phrase("Share a link…"), ctrl(Key::L), open_dialog_on_scene<Dialog::Share>},
            {kSaveWebPage, phrase("Save as web page…"), {}, open_dialog_on_scene<Dialog::SaveWebPage>},
            {kExport, phrase("Export the picture…"), ctrl(Key::E), open_dialog<Dialog::Export>},
            {kWorksheet, phrase("Print a worksheet…"), ctrl(Key::P), make_worksheet}},
           {{kNextScene, phrase("Next lesson or scene"), repeating(ctrl(Key::PageDown)),
             [](Session& s) { s.navigator.turn_page(1); }},
            {kPreviousScene, phrase("Previous lesson or scene"), repeating(ctrl(Key::PageUp)),
             [](Session& s) { s.navigator.turn_page(-1); }}},
           {{kClose, phrase("Close"), ctrl(Key::W), [](Session& s) { s.saving.leave(Leaving::Scene); }},
            {kQuit, phrase("Quit"), ctrl(Key::Q), [](Session& s) { s.saving.leave(Leaving::Program); },
             [](Session&) { return !kIsBrowser; }}}}};
}

}  // namespace plumb
