#include "ui/shell/screen_report.h"
#include "text/mathml.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace plumb {
namespace {

using nlohmann::json;

json box_json(const Rect& rect) { return json::array({rect.min.x, rect.min.y, rect.max.x, rect.max.y}); }

/// Words are a string, and an element is its tag, its text and its children.
json math_json(const std::vector<MathNode>& nodes) {
  json all = json::array();
  for (const MathNode& node : nodes)
    all.push_back(node.tag.empty() ? json(node.text)
                                   : json::array({node.tag, node.text, math_json(node.children)}));
  return all;
}

json field_json(const FieldDetail& field) {
  return {{"hint", field.hint},
          {"lines", field.has_lines},
          {"read_only", field.is_read_only},
          {"selection", {field.selection.begin, field.selection.end}},
          {"font_size", field.font_size},
          {"line_height", field.line_height},
          {"padding", {field.padding.x, field.padding.y}},
          {"scroll", field.scroll}};
}

/// Whatever is as usual is left out.
json control_json(const ControlTree::Node& node) {
  const Control& control = node.control;
  json item = {{"role", name_of(control.role)}, {"name", control.name}, {"box", box_json(node.place)}};
  if (!control.value.empty()) item["value"] = control.value;
  if (control.action != ActionId()) item["action"] = control.action.name;
  if (control.is_on) item["on"] = true;
  if (!control.is_enabled) item["disabled"] = true;
  if (control.has_focus) item["focused"] = true;
  if (node.is_partly_hidden) item["partly_hidden"] = true;
  if (node.is_clipped) item["clipped"] = true;
  if (node.place.size().y <= 0) item["offscreen"] = true;
  if (node.is_heading) item["heading"] = true;
  if (node.is_announced) item["announced"] = true;
  if (control.id != 0 || control.role == Role::Handle) item["id"] = control.id;
  if (control.field) item["field"] = field_json(*control.field);
  if (control.range) item["range"] = {control.range->x, control.range->y, control.range->z};
  if (control.formula) item["math"] = math_json(mathml_of(*control.formula));
  return item;
}

}  // namespace

json controls_json(const ControlTree& controls) {
  const std::vector<ControlTree::Node>& nodes = controls.nodes();
  // From the last, so that each has all its children before it joins its parent. The roots come after them
  // all.
  std::vector<json::array_t> children(nodes.size() + 1);
  for (std::size_t i = nodes.size(); i-- > 0;) {
    json item = control_json(nodes[i]);
    std::ranges::reverse(children[i]);
    if (!children[i].empty()) item["children"] = std::move(children[i]);
    children[nodes[i].parent.value_or(nodes.size())].push_back(std::move(item));
  }
  std::ranges::reverse(children.back());
  return std::move(children.back());
}

std::string screen_report(const Screen& screen) {
  json report = {
      {"frame", screen.frame},
      {"picture", box_json(screen.picture_area)},
      {"scene", screen.scene.text()},
      {"easing", screen.is_easing || (screen.picture.backdrop && !screen.picture.backdrop->is_lasting)},
      {"working", screen.is_working},
      {"texts", json::array()},
      {"labels", json::array()},
      {"handles", json::array()}};
  for (const ControlTree::Node& node : screen.controls.nodes()) {
    const Control& control = node.control;
    if (control.role == Role::Text)
      report["texts"].push_back({{"text", control.name}, {"box", box_json(node.place)}});
    if (control.role == Role::Label) report["labels"].push_back(control.name);
    if (control.role == Role::Handle)
      report["handles"].push_back({{"object", control.name}, {"at", {node.middle.x, node.middle.y}}});
  }
  report["controls"] = controls_json(screen.controls);
  return report.dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace plumb
