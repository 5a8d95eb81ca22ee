#include "session/actions/menus.h"

namespace plumb {
namespace {

bool draws_a_mesh(Session& s) { return s.see_inside.has_meshes(); }
bool has_cutaway(Session& s) { return draws_a_mesh(s) && s.see_inside.view().cutaway.has_value(); }

Action cut_across_action(ActionId id, std::string_view label, std::size_t axis) {
  const auto is_on = [axis](Session& s) {
    const std::optional<Cutaway> cutaway = s.see_inside.view().cutaway;
    return cutaway && cutaway->axis == axis;
  };
  return {id, label, {}, [axis](Session& s) { s.see_inside.cut_across(axis); }, draws_a_mesh, is_on};
}

}  // namespace

Menu see_inside_menu() {
  using namespace action;
  return {phrase("See inside"),
          Menu::For::All,
          {{{kCutaway,
             phrase("Cutaway"),
             {Key::F6},
             [](Session& s) { s.see_inside.toggle_cutaway(); },
             draws_a_mesh,
             has_cutaway},
            {kRaiseCutaway, phrase("Raise the cutaway"), repeating({Key::Plus}),
             [](Session& s) { s.see_inside.step_cutaway(1); }, draws_a_mesh},
            {kLowerCutaway, phrase("Lower the cutaway"), repeating({Key::Minus}),
             [](Session& s) { s.see_inside.step_cutaway(-1); }, draws_a_mesh}},
           {cut_across_action(kCutAcrossX, phrase("Cut across x"), 0),
            cut_across_action(kCutAcrossY, phrase("Cut across y"), 1),
            cut_across_action(kCutAcrossZ, phrase("Cut across z"), 2),
            {kFlipCutaway, phrase("Cut away the other side"), shift(Key::F6),
             [](Session& s) { s.see_inside.flip_cutaway(); }, has_cutaway}},
           {{kSeeThrough,
             phrase("See-through"),
             {Key::F7},
             [](Session& s) { s.see_inside.toggle_see_through(); },
             draws_a_mesh,
             [](Session& s) { return s.see_inside.view().is_see_through; }},
            {kNextBackFaces,
             phrase("Hide or colour back faces"),
             {Key::F8},
             [](Session& s) { s.see_inside.next_back_faces(); },
             draws_a_mesh}}},
          "View"};
}

}  // namespace plumb
