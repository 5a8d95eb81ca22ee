#include "trace/bindings.h"

#include <algorithm>
#include <map>

#include "scene/function_table.h"
#include "scene/suggest.h"
#include "text/language.h"

namespace plumb {
namespace {

bool is_nan_word(const std::string& name) { return name == "nan" || name == "NaN" || name == "NAN"; }

bool is_infinity_word(const std::string& name) {
  return name == "inf" || name == "Inf" || name == "INF" || name == "Infinity";
}

bool is_built_in(const std::string& name) {
  return name == "pi" || name == "π" || name == "i" || name == "j" || name == "k";
}

void add_numerals(const Expr& expr, std::string_view line, Grain& grain) {
  if (expr.kind == Expr::Kind::Literal) grain.add(line.substr(expr.begin, expr.end - expr.begin));
  for (const Expr& part : expr.parts) add_numerals(part, line, grain);
}

/// Writes an expression's names out, and gathers the numbers that a program would have held.
class Inliner {
 public:
  explicit Inliner(Query& query) : query_(query) {}

  Expr written_out(const Expr& expr, const Place& in, bool is_input = false, bool is_radius = false) {
    const bool is_triple = expr.kind == Expr::Kind::Point || expr.kind == Expr::Kind::Vector;
    if (is_triple ? std::ranges::all_of(expr.parts, is_plain_number)
                  : (is_input || is_radius) && is_plain_number(expr))
      return input(expr, in, is_radius);
    if (expr.kind == Expr::Kind::Name) return named(expr, in, is_radius);
    // Moving a surface's triangles apart would open cracks in it.
    if (expr.kind == Expr::Kind::Equations || expr.calls("surface") || --nodes_left_ < 0)
      return fixed(expr, in);
    const bool has_radius =
        expr.calls("sphere") || expr.calls("capsule") || expr.calls("cylinder") || expr.calls("tube");
    Expr copy = expr;
    for (std::size_t i = 0; i < expr.parts.size(); ++i)
      copy.parts[i] = written_out(expr.parts[i], in, false, has_radius && i + 1 == expr.parts.size());
    return copy;
  }

 private:
  static Expr fixed(const Expr& expr, const Place& in) {
    return literal(in.bindings->evaluate(expr, in.entry).value.value_or(Value{}));
  }

  Expr input(const Expr& expr, const Place& in, bool is_radius) {
    std::shared_ptr<Value>& value = inputs_[&expr];
    if (!value) {
      value = std::make_shared<Value>(*fixed(expr, in).literal);
      if (value->is_defined()) query_.inputs.push_back({value, is_radius && is_scalar(value->type)});
    }
    Expr result;
    result.literal = value;
    return result;
  }

  Expr named(const Expr& name, const Place& in, bool is_radius) {
    const std::optional<Place> place = in.bindings->find(name.text, in.entry);
    const Expr* definition = place ? place->bindings->definition(place->entry) : nullptr;
    if (!place || definition == nullptr || place->about().kind == Block::Kind::Mesh || --nodes_left_ < 0)
      return fixed(name, in);
    // A whole number that is written as one is a count or an index.
    const std::string_view text =
        place->text().substr(definition->begin, definition->end - definition->begin);
    return written_out(*definition, *place, text.find_first_not_of("-0123456789") != std::string_view::npos,
                       is_radius);
  }

  Query& query_;
  std::map<const Expr*, std::shared_ptr<Value>> inputs_;
  int nodes_left_ = 200;
};

}  // namespace

void Lineage::add(const Lineage& other) {
  grain.add(other.grain);
  has_nan = has_nan || other.has_nan;
  has_infinity = has_infinity || other.has_infinity;
  uses_prev = uses_prev || other.uses_prev;
  uses_frame = uses_frame || other.uses_frame;
  if (missing.empty()) missing = other.missing;
}

/// The names as one line sees them.
class Bindings::At final : public Scope {
 public:
  At(const Bindings& bindings, std::size_t entry, MeshStore* meshes)
      : bindings_(bindings), entry_(entry), meshes_(meshes) {}

  [[nodiscard]] bool defines(const std::string& name) const override {
    return bindings_.find(name, entry_) || is_nan_word(name) || is_infinity_word(name);
  }

  [[nodiscard]] Value value_of(const Expr& name) const override {
    const std::optional<Place> place = bindings_.find(name.text, entry_);
    if (!place) return {Type::Number, Reason::Overflow, nullptr, false};
    if (const std::optional<Value>& value = place->bindings->value(place->entry).value) return *value;
    throw LineError(name.begin,
                    tr("'{}' has no value; mend line {} first", place->name(), place->about().line));
  }

  [[nodiscard]] std::string similar_name(const std::string& name) const override {
    constexpr std::size_t kMostToCompare = 200;
    Suggestion suggestion(name);
    for (std::size_t i = entry_ - std::min(entry_, kMostToCompare); i < entry_; ++i) {
      if (!bindings_.block_->name(i).empty()) suggestion.offer(bindings_.block_->name(i));
    }
    return suggestion.best();
  }

  [[nodiscard]] Up up() const override { return bindings_.surroundings_->up; }
  [[nodiscard]] MeshStore* meshes() const override { return meshes_; }

  /// Throws LineError for a name that should be there.
  void trace(const Expr& name, bool in_equation, Lineage& lineage) const {
    const std::optional<std::string_view> earlier = name_in_prev(name.text);
    const std::optional<Place> place = bindings_.find(name.text, entry_);
    if (place) {
      Lineage its = place->bindings->value(place->entry).lineage;
      if (earlier && its.uses_prev) its.missing = *earlier;  // Only one frame before is kept.
      its.uses_prev = its.uses_prev || earlier;
      its.uses_frame = its.uses_frame && !earlier;
      lineage.add(its);
    } else if (is_nan_word(name.text)) {
      lineage.has_nan = true;
    } else if (is_infinity_word(name.text)) {
      lineage.has_infinity = true;
    } else if (in_equation || is_built_in(name.text)) {
      return;
    } else if (earlier || bindings_.role_ == Role::Rules) {
      lineage.missing = earlier.value_or(name.text);
    } else if (bindings_.role_ == Role::Frame && similar_name(name.text).empty()) {
      throw LineError(name.begin, tr("'{}' is not recorded earlier in this frame, nor before the first frame",
                                     name.text));
    }
  }

 private:
  const Bindings& bindings_;
  std::size_t entry_;
  MeshStore* meshes_;
};

Bindings::Bindings(std::shared_ptr<const Block> block, Role role, std::vector<const Bindings*> outers,
                   const Bindings* previous, const Surroundings& surroundings)
    : block_(std::move(block)),
      role_(role),
      outers_(std::move(outers)),
      previous_(previous),
      surroundings_(&surroundings) {
  // In order, so that a long chain of definitions is not a deep recursion.
  for (std::size_t entry = 0; entry < block_->entries().size(); ++entry) {
    if (block_->entries()[entry].kind == Block::Kind::Definition) static_cast<void>(value(entry));
  }
}

std::optional<Place> Bindings::find(std::string_view name, std::size_t before) const {
  if (const std::optional<std::string_view> earlier = name_in_prev(name))
    return previous_ != nullptr && !name_in_prev(*earlier) ? previous_->find(*earlier) : std::nullopt;
  constexpr std::size_t kNearby = 16;
  const std::size_t near = before - std::min(before, kNearby);
  for (std::size_t entry = before; entry-- > near;) {
    if (block_->name(entry) == name) return Place{this, entry};
  }
  if (near > 0) {
    const auto key = [&](std::uint32_t entry) { return std::pair(block_->name(entry), std::size_t{entry}); };
    if (!by_name_) {
      by_name_.emplace();
      for (std::uint32_t entry = 0; entry < block_->entries().size(); ++entry) by_name_->push_back(entry);
      std::ranges::sort(*by_name_, {}, key);
    }
    const auto after = std::ranges::lower_bound(*by_name_, std::pair(name, near), {}, key);
    if (after != by_name_->begin() && block_->name(after[-1]) == name) return Place{this, after[-1]};
  }
  for (std::size_t i = outers_.size(); i-- > 0;) {
    if (const std::optional<Place> place = outers_[i]->find(name)) return place;
  }
  return std::nullopt;
}

const Expr* Bindings::definition(std::size_t entry) const {
  const bool is_outline = block_->entries()[entry].kind == Block::Kind::Outline;
  if (is_outline && !outlines_.contains(entry)) outlines_.emplace(entry, parse_line(block_->text(entry)));
  const std::optional<Statement>& statement =
      (is_outline ? outlines_.at(entry) : block_->parsed(entry)).statement;
  if (!statement) return nullptr;
  const std::optional<Expr>& expr = std::get<Definition>(statement->body).value;
  return expr ? &*expr : nullptr;
}

const Evaluated& Bindings::value(std::size_t entry) const {
  if (const auto known = values_.find(entry); known != values_.end()) return known->second;
  const Block::Kind kind = block_->entries()[entry].kind;
  const Expr* expr = definition(entry);
  Evaluated result;
  if (expr == nullptr && block_->body(entry) == nullptr) {
    result.error = (kind == Block::Kind::Outline ? outlines_.at(entry) : block_->parsed(entry)).error;
  } else if (kind == Block::Kind::Mesh && surroundings_->load) {
    // What it needs is evaluated first, since that may be another mesh.
    if (expr != nullptr) {
      for_each_name(*expr, [&](const Expr& name) { static_cast<void>(evaluate(name, entry)); });
    }
    result = surroundings_->load({this, entry},
                                 [&](MeshStore& meshes) { return evaluate(*expr, entry, &meshes); });
  } else if (expr != nullptr) {
    result = evaluate(*expr, entry);
  }
  result.lineage.uses_frame = result.lineage.uses_frame || role_ == Role::Frame;
  return values_.emplace(entry, std::move(result)).first->second;
}

Evaluated Bindings::evaluate(const Expr& expr, std::size_t entry, MeshStore* meshes) const {
  const At scope(*this, entry, meshes != nullptr ? meshes : surroundings_->meshes);
  Evaluated result;
  try {
    for_each_name(expr, [&](const Expr& name) {
      scope.trace(name, expr.kind == Expr::Kind::Equations, result.lineage);
    });
    add_numerals(expr, block_->text(entry), result.lineage.grain);
    if (result.lineage.missing.empty()) result.value = plumb::evaluate(expr, scope);
  } catch (const LineError& error) {
    result.error = error;
  }
  return result;
}

Query Bindings::query(const Expr& expr, std::size_t entry) const {
  Query query;
  query.up = surroundings_->up;
  query.meshes = surroundings_->meshes;
  query.expr = Inliner(query).written_out(expr, {this, entry});
  return query;
}

}  // namespace plumb
