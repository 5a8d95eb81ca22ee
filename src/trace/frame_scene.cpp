#include "trace/frame_scene.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <span>

#include "mesh/mesh.h"
#include "text/language.h"
#include "text/terminal.h"
#include "trace/answer_text.h"
#include "trace/frame_styles.h"
#include "trace/lines.h"
#include "trace/name_paths.h"
#include "trace/outline.h"
#include "trace/wrong_answer_drawing.h"
#include "value/value_text.h"

namespace plumb {
namespace {

std::string comment_for(const Place& place) {
  const std::string_view source = source_of(place.text());
  return source.empty() ? "" : "  # " + for_terminal(source);
}

/// The type of a definition that a scene can hold: it has a value, and follows from finite numbers.
std::optional<Type> usable_type(const Place& place) {
  if (place.about().is_body) {
    const std::optional<Place> model = place.bindings->model_of(place.entry);
    const std::optional<Type> type = model && !model->about().is_body ? usable_type(*model) : std::nullopt;
    if (type && has_place(*type)) return type;
  } else if (place.about().kind == Block::Kind::Outline) {
    return outline_of(place.text()).value_or(Outline{}).is_finite() ? type_of(place) : std::nullopt;
  }
  const Evaluated& found = place.bindings->value(place.entry);
  return found.value && !found.lineage.has_nan && !found.lineage.has_infinity
             ? std::optional(found.value->type)
             : std::nullopt;
}

std::string colour_word(Hue hue) {
  const std::optional<std::uint32_t> rgb = rgb_of(hue);
  return rgb ? fmt::format("\"#{:06x}\"", *rgb) : std::string(kHueNames[static_cast<std::size_t>(hue)]);
}

/// The corners as the language spells them, every bit kept.
std::string listed_points(const Mesh& points) {
  const auto spelled = [&](double x) {
    if (points.soup().is_decimal || x == std::floor(x))
      return fmt::format("{}{}", x, std::abs(x) > 1e15 && !points.soup().is_decimal ? "f64" : "");
    return static_cast<float>(x) == x ? fmt::format("{}f32", static_cast<float>(x)) : fmt::format("{}f64", x);
  };
  std::vector<std::string> all;
  for (const Double3& p : points.soup().vertices)
    all.push_back(fmt::format("({}, {}, {})", spelled(p.x), spelled(p.y), spelled(p.z)));
  return fmt::to_string(fmt::join(all, ", "));
}

class Writer {
 public:
  Writer(const Frame& frame, const SceneContents& contents)
      : frame_(frame), top_(*frame.layers.back()), contents_(contents), frame_styles_(frame) {}

  FrameScene write() {
    for (const Place& place : contents_.shapes) {
      if (usable_type(place)) name_for(place, true);
    }
    for (const Verdict* verdict : contents_.verdicts) add_query(*verdict);
    while (!waiting_.empty()) {
      const Place place = waiting_.back();
      waiting_.pop_back();
      define(place);
    }
    std::string text = top_.surroundings().up == Up::Y ? "plumbline 1\nup y\n" : "plumbline 1\n";
    text += paragraphs_;
    for (const auto& [order, line] : definitions_) text += line;
    text += queries_;
    for (const auto& [look, names] : styles_) {
      constexpr std::size_t kNamesInLine = 8;
      for (std::size_t i = 0; i < names.size(); i += kNamesInLine)
        text += fmt::format(
            "style {}: {}\n",
            fmt::join(std::span(names).subspan(i, std::min(kNamesInLine, names.size() - i)), ", "), look);
    }
    return {text + answers_ + presentation(), std::move(names_)};
  }

 private:
  [[nodiscard]] std::size_t layer_of(const Place& place) const {
    return static_cast<std::size_t>(
        std::ranges::find(frame_.layers, place.bindings, &std::shared_ptr<const Bindings>::get) -
        frame_.layers.begin());
  }

  std::string fresh(const std::string& stem, bool is_numbered) {
    std::string name = stem;
    for (int& count = counts_[stem];
         std::exchange(is_numbered, false) || top_.find(name) || !taken_.insert(name).second;)
      name = fmt::format("{}_{}", stem, ++count);
    return name;
  }

  const std::string& name_for(const Place& place, bool is_drawn) {
    if (is_drawn) drawn_.insert(place);
    const auto [known, is_new] = names_.try_emplace(place, place.name());
    if (!is_new) return known->second;
    waiting_.push_back(place);
    std::string& name = known->second;
    if (name.empty()) return name = fresh("shape", true);
    if (layer_of(place) == frame_.layers.size()) return name = fresh(name + "_prev", false);
    return top_.find(name) == place ? name : name = fresh(name, true);
  }

  /// With the scene's names for the trace's.
  std::string rewritten(const Expr& expr, const Place& in, bool is_drawn) {
    std::vector<const Expr*> names;
    for_each_name(expr, [&](const Expr& name) { names.push_back(&name); });
    std::ranges::sort(names, {}, &Expr::begin);
    std::string text;
    std::size_t at = expr.begin;
    for (const Expr* name : names) {
      const std::optional<Place> place = in.bindings->find(name->text, in.entry);
      if (!place || name->begin < at) continue;
      const bool is_model = expr.calls(Fn::Posed) && name->begin == expr.parts[0].begin;
      const std::string& ours = name_for(*place, is_drawn && !is_model);
      text.append(in.text().substr(at, name->begin - at))
          .append(name->parenthesised ? "(" + ours + ")" : ours);
      at = name->end;
    }
    return text.append(in.text().substr(at, expr.end - at));
  }

  void define(const Place& place) {
    const std::string& name = names_.at(place);
    const Type type = usable_type(place).value_or(Type::Number);
    const bool is_drawn = drawn_.contains(place) ||
                          (!frame_styles_.is_model(place) && (!contents_.draws || contents_.draws(place)));
    const std::size_t layer = layer_of(place);
    definitions_[{(layer + 1) % (frame_.layers.size() + 1), place.about().line}] +=
        name + value_text(place, type) + comment_for(place) + "\n";
    if (!is_spatial(type) && !is_transform(type) && type != Type::List) return;
    std::string look = colour_word(frame_styles_.usual_hue(place));
    if (is_transform(type)) look += ", thin";
    if (is_body(place) || type == Type::OrientedBox)
      look += ", solid";  // Or the ground's colour would show through.
    if (layer == frame_.layers.size()) {
      look = "grey, faint";
    } else if (name != place.name()) {
      look += layer < frame_.own ? ", faint, label \"\"" : ", label \"\"";
    } else if (type == Type::Vector && name != place.path()) {
      look += ", label \"\"";  // Contacts come in crowds.
    } else if (type == Type::Mesh ? !frame_styles_.is_ground(place) : name != place.path()) {
      look += ", label " + prose_literal(std::string(place.path()));
    }
    styles_[is_drawn ? look : "hidden"].push_back(name);
  }

  std::string value_text(const Place& place, Type type) {
    if (place.about().kind == Block::Kind::Outline && !place.about().is_body) {
      const std::string_view text = place.text().substr(place.name().size());
      return std::string(text.substr(0, text.substr(0, text.find('#')).find_last_not_of(" \t") + 1));
    }
    const Expr* expr = place.bindings->definition(place.entry);
    if (type == Type::Mesh || expr == nullptr) {
      constexpr std::size_t kMaxListedPoints = 100;
      const Evaluated& found = place.bindings->value(place.entry);
      if (found.points && found.points->soup().vertices.size() <= kMaxListedPoints)
        return fmt::format(" = hull({})", listed_points(*found.points));
      if (found.points)
        return fmt::format(" = hull(mesh({}))", text_literal(contents_.mesh_path(place, found.points)));
      if (found.value && found.value->type == Type::Mesh && found.value->is_defined()) {
        if (const std::string path = contents_.mesh_path(place, found.value->shared_mesh()); !path.empty())
          return fmt::format(" = mesh({})", text_literal(path));
      }
    }
    if (expr == nullptr) return {};
    return (expr->kind == Expr::Kind::Equations ? ": " : " = ") +
           rewritten(*expr, place, drawn_.contains(place));
  }

  void add_query(const Verdict& verdict) {
    const Place& place = verdict.place;
    if (verdict.is_marked) {
      // It does not follow a drag, as the scene's own values do.
      const std::string found =
          verdict.source.empty() ? verdict.message : verdict.source + ": " + verdict.message;
      paragraphs_ += "text " + prose_literal(tr("When this was recorded: {}", found)) + "\n";
    }
    if (!is_of_test(verdict) || verdict.kind == Verdict::Kind::Untested ||
        verdict.kind == Verdict::Kind::BadLine)
      return;
    const Expr& subject = subject_of(place);
    const Lineage inputs = place.bindings->evaluate(subject, place.entry).lineage;
    if (inputs.has_nan || inputs.has_infinity) return;
    const std::string query = rewritten(subject, place, verdict.is_marked);
    const std::string name = names_[place] =
        fresh(subject.kind == Expr::Kind::Call ? subject.text : "answer", false);
    queries_ += fmt::format("{} = {}{}\n", name, query, comment_for(place));
    constexpr std::size_t kMaxLabelled = 3;
    const bool is_labelled = verdict.is_marked || contents_.verdicts.size() <= kMaxLabelled;
    styles_[is_labelled ? "orange" : "orange, label \"\""].push_back(name);
    if (contents_.hides && contents_.hides(verdict)) styles_["hidden"].push_back(name);
    const Expectation& test = expectation_at(place);
    if (place.about().kind == Block::Kind::Expect) {
      queries_ += "expect " + rewritten(test.actual, place, verdict.is_marked);
      if (test.expected) queries_ += " = " + rewritten(*test.expected, place, false);
      if (test.tolerance) queries_ += " +- " + rewritten(*test.tolerance, place, false);
      queries_ += "\n";
    } else if (verdict.is_marked && verdict.exact) {
      answers_ +=
          claimed_answer_line(name, *verdict.exact, verdict.claimed, top_.surroundings().up,
                              test.expected ? without_suffixes(text_of(*test.expected, place)) : "true");
    }
  }

  /// The notes, and the trace's own styles, decorations and view, where all that they name is in the scene.
  std::string presentation() {
    std::string text;
    for (const auto& [place, name] : names_) {
      if (layer_of(place) == frame_.layers.size() || place.name().empty()) continue;
      for (const Place& line : frame_styles_.lines_for(place.path())) {
        const std::optional<Statement>& statement = line.bindings->parsed(line.entry).statement;
        if (const std::optional<std::string> rest =
                statement ? for_the_scene(*statement, line) : std::nullopt)
          text += "style " + name + *rest;
      }
    }
    for (const std::shared_ptr<const Bindings>& layer : frame_.layers) {
      for (std::size_t entry = 0; entry < layer->block()->entries().size(); ++entry) {
        const Block::Kind kind = layer->block()->entries()[entry].kind;
        if (kind != Block::Kind::Other && kind != Block::Kind::Note) continue;
        const std::optional<Statement>& statement = layer->parsed(entry).statement;
        if (!statement) continue;
        if (kind == Block::Kind::Note) {
          text += "text " + prose_literal(std::get<Passage>(statement->body).prose.source) + "\n";
        } else if (std::holds_alternative<Decoration>(statement->body) ||
                   std::holds_alternative<View>(statement->body) ||
                   std::holds_alternative<Title>(statement->body)) {
          text += for_the_scene(*statement, {layer.get(), entry}).value_or("");
        }
      }
    }
    return text;
  }

  /// Its line, or of a style what follows the names. Empty if that names what the scene lacks.
  [[nodiscard]] std::optional<std::string> for_the_scene(const Statement& statement,
                                                         const Place& line) const {
    const Style* style = std::get_if<Style>(&statement.body);
    const std::size_t start = style != nullptr ? style->names.back().end : 0;
    std::string text(line.text());
    bool is_sound = true;
    for (const Expr* expr : expressions_of(statement)) {
      for_each_name(*expr, [&](const Expr& name) {
        if (name.begin < start) return;
        const std::optional<Place> place = top_.find(name.text);
        is_sound = is_sound && place && names_.contains(*place) && names_.at(*place) == name.text;
        if (name.end <= text.size())
          std::replace(text.begin() + name.begin, text.begin() + name.end, '/', '_');
      });
    }
    return is_sound ? std::optional(for_terminal(text.substr(start)) + "\n") : std::nullopt;
  }

  const Frame& frame_;
  const Bindings& top_;
  const SceneContents& contents_;
  FrameStyles frame_styles_;
  std::map<Place, std::string> names_;
  std::set<Place> drawn_;
  std::set<std::string> taken_;
  std::map<std::string, int> counts_;
  std::vector<Place> waiting_;
  std::map<std::pair<std::size_t, std::size_t>, std::string> definitions_;  ///< By layer and line.
  std::map<std::string, std::vector<std::string>> styles_;
  std::string paragraphs_;
  std::string queries_;
  std::string answers_;
};

}  // namespace

void for_each_definition(const Frame& frame, const std::function<void(const Place&)>& visit) {
  for (std::size_t layer = 0; layer < frame.layers.size(); ++layer) {
    const Bindings& bindings = *frame.layers[layer];
    for (std::size_t entry = 0; entry < bindings.block()->entries().size(); ++entry) {
      const Place place{&bindings, entry};
      const Block::Kind kind = place.about().kind;
      const bool is_replaced = (kind == Block::Kind::Mesh || layer > 0) && layer < frame.own &&
                               frame.layers.back()->find(place.name()) != place;
      if (kind <= Block::Kind::Mesh && !is_replaced) visit(place);
    }
  }
}

FrameScene write_scene(const Frame& frame, const SceneContents& contents) {
  return Writer(frame, contents).write();
}

}  // namespace plumb
