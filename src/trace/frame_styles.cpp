#include "trace/frame_styles.h"

#include <algorithm>

#include "trace/name_paths.h"
#include "trace/roster.h"

namespace plumb {

FrameStyles::FrameStyles(const Frame& frame) : roster_(*frame.layers.front()->surroundings().roster) {
  for (const std::shared_ptr<const Bindings>& layer : frame.layers) {
    for (std::size_t entry = 0; entry < layer->block()->entries().size(); ++entry) {
      if (layer->block()->entries()[entry].kind != Block::Kind::Other) continue;
      const std::optional<Statement>& statement = layer->parsed(entry).statement;
      const Style* style = statement ? std::get_if<Style>(&statement->body) : nullptr;
      if (style == nullptr) continue;
      for (const Expr& name : style->names) by_name_.emplace(name.text, lines_.size());
      lines_.push_back({layer.get(), entry});
    }
  }
}

std::vector<Place> FrameStyles::lines_for(std::string_view path) const {
  if (lines_.empty()) return {};
  const std::string name = name_of_path(path);
  std::vector<std::size_t> found;
  for (std::size_t end = 1; end <= path.size(); ++end) {
    if (end < path.size() && path[end] != '/') continue;
    const auto [first, last] = by_name_.equal_range(std::string_view(name).substr(0, end));
    for (auto at = first; at != last; ++at) found.push_back(at->second);
  }
  std::ranges::sort(found);
  std::vector<Place> places(found.size());
  std::ranges::transform(found, places.begin(), [&](std::size_t i) { return lines_[i]; });
  return places;
}

FrameStyles::Look FrameStyles::look_of(const Place& definition) const {
  Look look{usual_hue(definition)};
  for (const Place& line : lines_for(definition.path())) {
    const std::optional<Statement>& statement = line.bindings->parsed(line.entry).statement;
    if (!statement || statement->condition) continue;
    const Appearance& added = std::get<Style>(statement->body).appearance;
    look.hue = added.hue.value_or(look.hue);
    look.is_hidden = (look.is_hidden || added.hidden) && !added.shown;
    if (added.label && added.label->parts.size() <= 1)
      look.label = added.label->parts.empty() ? "" : std::string_view(added.label->parts[0].words);
  }
  return look;
}

Hue FrameStyles::usual_hue(const Place& definition) const {
  return roster_.hue_of(definition.path(),
                        is_body(definition) ? Type::Hull : type_of(definition).value_or(Type::Number));
}

bool FrameStyles::is_ground(const Place& definition) const {
  return type_of(definition) == Type::Mesh && !is_body(definition) && roster_.is_ground(definition.path());
}

bool FrameStyles::is_model(const Place& definition) const { return roster_.is_model(definition.name()); }

bool is_body(const Place& definition) {
  if (definition.about().kind != Block::Kind::Definition) return definition.about().is_body;
  const Expr* expr = definition.bindings->definition(definition.entry);
  return expr != nullptr && expr->calls(Fn::Posed);
}

std::optional<Type> type_of(const Place& definition) {
  if (definition.about().is_body) {
    const std::optional<Place> model = definition.bindings->model_of(definition.entry);
    if (!model || !model->about().is_body) return model ? type_of(*model) : std::nullopt;
  } else if (definition.about().kind == Block::Kind::Outline) {
    return definition.about().type;
  }
  const std::optional<Value>& value = definition.bindings->value(definition.entry).value;
  return value ? std::optional(value->type) : std::nullopt;
}

}  // namespace plumb
