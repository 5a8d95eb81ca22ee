#include "scene/functions/function_table.h"

#include <algorithm>
#include <cassert>
#include <deque>
#include <limits>
#include <unordered_map>

#include "scene/functions/entry.h"
#include "scene/functions/geogebra.h"
#include "scene/suggest.h"
#include "text/ascii.h"
#include "text/language.h"

namespace plumb {
namespace {

constexpr std::uint32_t bit(Type type) { return 1U << static_cast<unsigned>(type); }
constexpr std::uint32_t kAnyType = (1U << kTypeCount) - 1;

/// Removes and returns the text before the separator, or all of it.
std::string_view split_off(std::string_view& text, std::string_view separator) {
  const std::size_t at = std::min(text.find(separator), text.size());
  const std::string_view head = text.substr(0, at);
  text.remove_prefix(std::min(at + separator.size(), text.size()));
  return head;
}

std::optional<Type> type_named(std::string_view name) {
  for (std::size_t i = 0; i < kTypeCount; ++i) {
    if (name_of(static_cast<Type>(i)) == name) return static_cast<Type>(i);
  }
  return std::nullopt;
}

std::uint32_t types_named(std::string_view name) {
  if (name == "any") return kAnyType;
  if (name == "span") return bit(Type::Line) | bit(Type::Ray) | bit(Type::Segment);
  if (name == "solid") return bit(Type::Mesh) - bit(Type::Sphere);
  if (name == "shape") return bit(Type::Mesh) - bit(Type::Point);
  const std::optional<Type> type = type_named(name);
  assert(type);
  return type ? bit(*type) : 0;
}

Function declared(const Entry& entry, std::string_view group) {
  std::string_view rest = entry.declaration;
  Function function;
  function.signature = split_off(rest, " -> ");
  function.result = type_named(rest);
  rest = function.signature.substr(0, function.signature.size() - 1);
  function.name = split_off(rest, "(");
  while (!rest.empty()) {
    std::string_view types = split_off(rest, ", ");
    function.variadic = split_off(types, ": ") == "…";
    if (function.variadic) break;
    const Parameter parameter = parameter_of(types);
    function.sees_undefined = function.sees_undefined || parameter.types == kAnyType;
    function.parameters.push_back(parameter);
  }
  function.summary = entry.summary;
  function.group = group;
  function.run = entry.run;
  return function;
}

class Table {
 public:
  Table() {
    add("", operator_entries());
    add("Numbers and tests", number_entries());
    add("Vectors and points", vector_entries());
    add("Shapes", shape_entries());
    add("Distances and contacts", contact_entries());
    add("Measurements", measure_entries());
    add("Standing on surfaces", ground_entries());
    add("Meshes", mesh_entries());
    add("Queries on meshes", mesh_query_entries());
    add("Quake's angles and vectors", quake_entries());
  }

  [[nodiscard]] const Overloads* find(const std::string& key) const {
    const auto found = by_key_.find(key);
    return found == by_key_.end() ? nullptr : found->second;
  }
  [[nodiscard]] const std::deque<Overloads>& all() const { return all_; }

 private:
  void add(std::string_view group, const std::vector<Entry>& entries) {
    for (const Entry& entry : entries) {
      Function function = declared(entry, group);
      // No name in a scene has a space, so none can call an operator.
      Overloads*& forms =
          by_key_[group.empty() ? " " + std::string(function.name) : function_key(function.name)];
      if (forms == nullptr) forms = &all_.emplace_back();
      forms->push_back(std::move(function));
    }
  }

  std::deque<Overloads> all_;
  std::unordered_map<std::string, Overloads*> by_key_;
};

const Table& table() {
  static const Table kTable;
  return kTable;
}

/// The type that can stand in for this one.
Type twin(Type type) {
  if (is_scalar(type)) return type == Type::Number ? Type::Angle : Type::Number;
  if (has_coordinates(type)) return type == Type::Point ? Type::Vector : Type::Point;
  return type;
}

constexpr int kNoFit = std::numeric_limits<int>::max();

int conversions(const Function& form, std::span<const Value> arguments) {
  const std::size_t count = form.parameters.size();
  if (arguments.size() < count || (arguments.size() > count && !form.variadic)) return kNoFit;
  int needed = 0;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const Parameter& parameter = form.parameters[std::min(i, count - 1)];
    if (parameter.takes(arguments[i].type)) continue;
    if (!parameter.takes(twin(arguments[i].type))) return kNoFit;
    ++needed;
  }
  return needed;
}

}  // namespace

Outcome::Outcome(Shape shape) {
  if (const std::optional<Reason> reason = geo::flaw(shape)) {
    data = *reason;
  } else if (Vec* point = std::get_if<Vec>(&shape)) {
    data = std::move(*point);
  } else {
    data = std::make_shared<const Shape>(std::move(shape));
  }
}

std::optional<std::int64_t> whole_number(const Number& number, std::int64_t min, std::int64_t max) {
  const std::optional<Rational> exact = as_whole(number);
  const std::optional<std::int64_t> whole = exact ? exact->to_integer() : std::nullopt;
  return whole && *whole >= min && *whole <= max ? whole : std::nullopt;
}

Parameter parameter_of(std::string_view types) {
  Parameter parameter;
  while (!types.empty()) parameter.types |= types_named(split_off(types, "|"));
  return parameter;
}

std::string function_key(std::string_view name) {
  std::string key;
  for (const char c : name) {
    if (c != '_') key += to_lower(c);
  }
  return key;
}

const Overloads* find_function(std::string_view name) { return table().find(function_key(name)); }

const Overloads* find_operator(std::string_view name) { return table().find(" " + std::string(name)); }

std::vector<const Function*> all_functions() {
  std::vector<const Function*> functions;
  for (const Overloads& forms : table().all()) {
    for (const Function& form : forms) {
      if (!form.group.empty()) functions.push_back(&form);
    }
  }
  return functions;
}

const Function* choose_form(const Overloads& forms, std::span<const Value> arguments) {
  const Function* best = nullptr;
  int fewest = kNoFit;
  for (const Function& form : forms) {
    const int needed = conversions(form, arguments);
    if (needed == 0) return &form;
    if (needed < fewest) {
      fewest = needed;
      best = &form;
    }
  }
  return best;
}

Value apply(const Function& function, std::span<const Value> arguments, Up up, MeshStore* meshes) {
  Value result;
  result.type = function.result ? *function.result : arguments[0].type;
  for (const Value& argument : arguments) {
    if (!argument.is_defined() && !function.sees_undefined) {
      result.data = argument.reason();
      return result;
    }
  }
  const SignAudit audit;
  Outcome outcome = function.run({arguments, up, meshes});
  result = {outcome.type.value_or(result.type), std::move(outcome.data), std::move(outcome.evidence),
            audit.certainty() == Certainty::WithinRounding, std::move(outcome.on_mesh)};
  if (audit.certainty() == Certainty::PrecisionLost)
    return {result.type, Reason::PrecisionLost, nullptr, false};
  for (const Value& argument : arguments) {
    result.within_rounding = result.within_rounding || argument.within_rounding;
    // A vector made from others is drawn from where they are.
    const bool adrift = result.type == Type::Vector && !result.evidence;
    if (adrift && argument.anchor() != nullptr)
      result.evidence = std::make_shared<const Evidence>(Anchor{*argument.anchor()});
  }
  reject_unusable_numbers(result);
  return result;
}

std::string unknown_function_message(std::string_view name) {
  if (function_key(name) == "foot")
    return tr("the foot of a perpendicular is written closest(P, S), with the point first");
  if (function_key(name) == "volume")
    return tr("the volume of a tetrahedron is written abs(triple(B - A, C - A, D - A))/6");
  for (const ForeignCommand& command : geogebra_commands()) {
    if (function_key(command.name) == function_key(name))
      return tr("GeoGebra's {} is written {}", command.name, tr(command.ours));
  }
  Suggestion suggestion(name);
  for (const Function* function : all_functions()) suggestion.offer(function->name);
  if (!suggestion.best().empty())
    return tr("there is no function '{}'; did you mean '{}'?", name, suggestion.best());
  return tr("there is no function '{0}'; 'plumbline functions' lists them, and a product is written {0}*(…)",
            name);
}

}  // namespace plumb
