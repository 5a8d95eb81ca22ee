#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "value/value.h"

// Every function and operator of the language. Evaluation, error messages and the reference page all read it.

namespace plumb {

class MeshStore;
struct Call;
struct Outcome;

struct Parameter {
  std::uint32_t types = 0;  ///< A bit for each Type that it takes without conversion.

  [[nodiscard]] bool takes(Type type) const { return ((types >> static_cast<unsigned>(type)) & 1U) != 0; }
};

/// From types as a declaration writes them, such as "span|plane".
Parameter parameter_of(std::string_view types);

/// One form of a function.
struct Function {
  std::string_view name;
  std::string_view signature;  ///< Such as "distance(a: shape, b: shape)".
  std::string_view summary;
  std::string_view group;  ///< Its heading in the reference. Empty for an operator.
  std::vector<Parameter> parameters;
  bool variadic = false;        ///< The last parameter may repeat.
  bool sees_undefined = false;  ///< It runs on undefined arguments, instead of being undefined itself.
  std::optional<Type> result;   ///< Empty when the result has the type of its last `any` or first argument.
  Outcome (*run)(const Call&) = nullptr;
};

/// The forms that share a name.
struct Overloads : std::vector<Function> {};

/// Functions' names ignore case and underscores.
std::string function_key(std::string_view name);
/// Each is null if there is none.
const Overloads* find_function(std::string_view name);
const Overloads* find_operator(std::string_view name);
/// Every function but the operators, in the order of the reference.
std::vector<const Function*> all_functions();

/// The form that takes these arguments with the fewest conversions between points and vectors, or numbers and
/// angles. Null if none does.
const Function* choose_form(const Overloads& forms, std::span<const Value> arguments);

/// Runs a form that choose_form gave. An undefined argument makes the result undefined for the same reason.
/// A function that makes a mesh needs a store, and throws std::runtime_error if it cannot make it.
Value apply(const Function& function, std::span<const Value> arguments, Up up, MeshStore* meshes = nullptr);

std::string unknown_function_message(std::string_view name);

}  // namespace plumb
