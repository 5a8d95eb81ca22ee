#include "ui/shell/panels.h"

namespace plumb {
namespace {

Viewport viewport_for(Session& s) {
  return {{s.documents, s.camera, s.mode, s.preferences, s.tips, s.walk_keys, s.edits},
          ToolPalette{s.mode, s.actions, s.edits},
          LoadingNotice{s.navigator, s.exercises, s.edits}};
}

NumberFields number_fields_for(Session& s) {
  return NumberFields({s.documents, s.camera, s.mode, s.focus, s.edits});
}

RightPanel right_panel_for(Session& s) {
  return {s.scene_editor,
          s.focus,
          s.actions,
          s.edits,
          ExerciseSection{s.documents, s.exercises, s.focus, s.actions, s.edits},
          MeshSection{
              s.documents, s.mesh_editor, s.camera, s.actions, s.edits, {s.see_inside, s.actions, s.edits}},
          PrecisionSection{s.documents, s.precision, s.edits},
          RotationSection({s.documents, s.preferences, s.focus, s.host.clipboard, s.messages, s.edits}),
          SelectionSection{s.documents, s.object_editor, s.actions, s.edits},
          TraceSection{s.documents, s.dialogs, s.messages, s.actions, s.edits},
          WorkingSection{s.documents, s.actions, s.edits}};
}

DialogFrame dialog_frame_for(Session& s, FigureExport& figures) {
  return {{s.documents, s.dialogs, s.focus, s.actions},
          FileBrowser({s.documents, s.dialogs, s.navigator, s.saving, figures, s.worksheet, s.sharing,
                       s.focus, s.messages, s.edits}),
          Prompts{s.documents, s.dialogs, s.saving, s.autosave, s.edits},
          ObjectPrompts({s.documents, s.dialogs, s.object_editor, s.focus, s.edits}),
          PastePrompts{s.dialogs, s.pasting, s.edits},
          CommandPalette(
              {[&s](std::string_view query) { return search_commands(s, query); }, s.dialogs, s.focus}),
          WorksheetDialog(
              {s.worksheet, figures, s.dialogs, s.host.clipboard, s.messages, s.edits, s.preferences}),
          ShareDialog({s.sharing, s.dialogs, s.host.clipboard, s.focus, s.messages})};
}

}  // namespace

Panels::Panels(Session& session, FigureExport& figures)
    : top_bar({session.actions, session.dialogs, session.documents, session.recent_files, session.navigator,
               session.edits}),
      viewport(viewport_for(session)),
      start_page({session.documents, session.host.lessons, session.recent_files, session.scores,
                  session.preferences, session.navigator, session.actions, session.edits}),
      objects({session.scene_editor, session.object_editor, session.mode, session.edits},
              number_fields_for(session)),
      input_bar({session.documents, session.scene_editor, session.focus, session.edits, session.preferences}),
      text_view({session.focus, session.actions, session.edits}),
      right(right_panel_for(session)),
      figure_strip({session.documents, session.scene_editor, session.edits}, number_fields_for(session)),
      dialog(dialog_frame_for(session, figures)) {}

}  // namespace plumb
