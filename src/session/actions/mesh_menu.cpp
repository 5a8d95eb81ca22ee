#include "session/actions/menus.h"

namespace plumb {
namespace {

bool has_mesh(Session& s) { return active_mesh(s.document()).has_value(); }
bool can_walk(Session& s) { return has_mesh(s) || s.document().derived().styles.walk_settings().has_value(); }
bool is_walking(Session& s) { return s.camera.is_walking(); }

void toggle_eyes(Session& s) {
  if (Walking* walking = s.camera.walking()) walking->through_eyes = !walking->through_eyes;
}

void take_out_last(Session& s) {
  const std::vector<std::size_t> objects = mesh_answers(s.document());
  if (!objects.empty())
    s.mesh_editor.take_out(objects.back(), evidence_of(s.document().scene(), objects.back()).triangle);
}

}  // namespace

Menu mesh_menu() {
  using namespace action;
  return {phrase("Mesh"),
          Menu::For::Scenes,
          {{{kWalk,
             phrase("Walk"),
             {Key::G},
             [](Session& s) { s.mesh_editor.toggle_walking(); },
             can_walk,
             is_walking},
            {kThroughEyes,
             phrase("Through its eyes"),
             {Key::V},
             toggle_eyes,
             is_walking,
             [](Session& s) { return is_walking(s) && s.camera.walking()->through_eyes; }}},
           {{kTakeOutTriangle,
             phrase("Take out the triangle"),
             {Key::I},
             take_out_last,
             [](Session& s) { return !mesh_answers(s.document()).empty(); }}},
           {{kNextColouring,
             phrase("Colour by height or slope"),
             {Key::M},
             [](Session& s) { s.mesh_editor.next_colouring(); },
             has_mesh},
            {kShowFaults,
             phrase("Show faults"),
             {Key::K},
             [](Session& s) { s.mesh_editor.toggle_faults(); },
             has_mesh,
             [](Session& s) { return shows_faults(s.document()); }},
            {kNextFault, phrase("Go to the next fault"), repeating({Key::J}),
             [](Session& s) { s.mesh_editor.look_at_fault(s.document().view.next_fault); }, has_mesh},
            {kOtherUpAxis,
             phrase("Other up axis"),
             {Key::U},
             [](Session& s) { s.mesh_editor.toggle_file_up(); },
             [](Session& s) { return file_up(s.document()).has_value(); }}}}};
}

}  // namespace plumb
