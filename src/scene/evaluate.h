#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scene/expr.h"
#include "scene/line_error.h"
#include "scene/value.h"

namespace plumb {

class MeshStore;

/// What the names in an expression mean.
class Scope {
 public:
  virtual ~Scope() = default;

  [[nodiscard]] virtual bool defines(const std::string& name) const = 0;
  /// Requires a name that it defines. Throws LineError if that name's own line is bad.
  [[nodiscard]] virtual Value value_of(const Expr& name) const = 0;
  /// A defined name that looks like this one, or nothing.
  [[nodiscard]] virtual std::string similar_name(const std::string& name) const = 0;
  [[nodiscard]] virtual Up up() const = 0;
  /// Null where no expression makes a mesh.
  [[nodiscard]] virtual MeshStore* meshes() const = 0;
};

/// Throws LineError for an unknown name or a wrong type. A question with no answer is an undefined value
/// instead.
Value evaluate(const Expr& expr, const Scope& scope);
/// Empty where that would throw.
std::optional<Value> try_evaluate(const Expr& expr, const Scope& scope);

/// Throws LineError if the expression uses i, j or k both as a unit vector and as one of the scope's names.
void reject_mixed_unit_vectors(const Expr& expr, const Scope& scope);

/// A warning for each bare number that stands where an angle belongs.
std::vector<LineError> angle_warnings(const Expr& expr);

/// "a point", "an angle".
std::string with_article(Type type);

}  // namespace plumb
