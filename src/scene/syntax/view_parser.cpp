#include "scene/syntax/view_parser.h"

#include "text/language.h"

namespace plumb {
namespace {

void read_camera(Parser& parser, View& view) {
  view.is_flat = parser.accept("flat");
  if (view.is_flat && !parser.peek().is("from")) return;
  view.is_orthographic = !view.is_flat && parser.accept("orthographic");
  parser.require("from", phrase("'from' or 'flat' after 'view'"));
  parser.stop_at("to");
  view.from_and_to.push_back(parser.expression());
  parser.require("to", phrase("'to' and the point to look at"));
  view.from_and_to.push_back(parser.expression());
}

void read_cutaway(Parser& parser, View& view) {
  constexpr std::string_view kExpected = phrase("the part to cut away, such as z > 3");
  Cutaway& cutaway = view.meshes.cutaway.emplace();
  if (parser.accept("x")) {
    cutaway.axis = 0;
  } else if (parser.accept("y")) {
    cutaway.axis = 1;
  } else {
    parser.require("z", kExpected);
  }
  cutaway.side = parser.accept("<") ? -1 : 1;
  if (cutaway.side > 0) parser.require(">", kExpected);
  view.cutaway_level = parser.expression();
}

/// False if none is next, or the one that is has been given already.
bool read_mesh_option(Parser& parser, View& view) {
  MeshView& meshes = view.meshes;
  if (!meshes.cutaway && parser.accept("cutaway")) {
    read_cutaway(parser, view);
  } else if (!meshes.is_see_through && parser.accept("see")) {
    for (const char* word : {"-", "through"}) parser.require(word, phrase("'see-through'"));
    meshes.is_see_through = true;
  } else if (meshes.back_faces == BackFaces::Shown && parser.accept("backfaces")) {
    meshes.back_faces = parser.accept("hidden") ? BackFaces::Hidden : BackFaces::Coloured;
    if (meshes.back_faces == BackFaces::Coloured && !parser.accept("colored"))
      parser.require("coloured", phrase("'hidden' or 'coloured' after 'backfaces'"));
  } else {
    return false;
  }
  return true;
}

}  // namespace

View parse_view(Parser& parser) {
  View view;
  if (!read_mesh_option(parser, view)) read_camera(parser, view);
  while (parser.accept(",")) {
    if (!read_mesh_option(parser, view))
      parser.fail_expected(tr("cutaway, see-through or backfaces, once each"));
  }
  return view;
}

}  // namespace plumb
