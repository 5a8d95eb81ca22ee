#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "geometry/transforms/rotation.h"
#include "value/evidence.h"
#include "value/kind.h"

namespace plumb {

using geo::Reason;
using geo::Up;

/// How much a plain number looks like degrees, from least to most. Radians is for one written with π.
enum class DegreeHint : std::uint8_t { Radians, None, ShortDecimal, SmallWhole, PastHalfTurn, Likely };

/// What the way a value was written suggests, beyond its type.
struct WritingHints {
  bool may_be_either = false;  ///< A point that could have been meant as a vector, or the other way round.
  /// For a sum, how many points it comes to if each name in it counts for the sum that defines it.
  std::optional<std::int8_t> point_count;
  DegreeHint degrees = DegreeHint::None;  ///< For an angle, Likely says that it was written with °.

  friend bool operator==(const WritingHints&, const WritingHints&) = default;
};

/// The type of a list's items, which an undefined list has too. Of items that differ, the first decides.
struct ItemType {
  Type innermost = Type::Number;
  std::uint8_t nesting = 0;  ///< How many lists lie round the innermost value, within one item.
};

struct List;

struct Value {
  /// A Reason means that the value is undefined. It still has a type, so that a type error is reported the
  /// same way wherever the points are dragged.
  using Data = std::variant<Reason, Number, Vec, bool, std::string, std::shared_ptr<const Shape>,
                            std::shared_ptr<const Mesh>, std::shared_ptr<const List>,
                            std::shared_ptr<const geo::Rotation>, std::shared_ptr<const geo::Matrix>>;

  // Out of line, since a copy of each at every use would take much of the build's time.
  Value();
  Value(Type of_type, Data held);
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  Type type = Type::Number;
  ItemType item_type;  ///< Means nothing but for a list.
  Data data;
  std::shared_ptr<const Evidence> evidence;
  bool within_rounding = false;  ///< It rests on a sign that was zero only within its error bound.
  std::shared_ptr<const MeshEvidence> on_mesh;  ///< Set if a mesh's triangle gave it.
  WritingHints hints;

  [[nodiscard]] bool is_defined() const { return !std::holds_alternative<Reason>(data); }
  [[nodiscard]] Reason reason() const { return std::get<Reason>(data); }
  [[nodiscard]] const Number& number() const { return std::get<Number>(data); }
  [[nodiscard]] const Vec& vec() const { return std::get<Vec>(data); }
  [[nodiscard]] bool boolean() const { return std::get<bool>(data); }
  [[nodiscard]] const std::string& text() const { return std::get<std::string>(data); }
  [[nodiscard]] const Mesh& mesh() const { return *shared_mesh(); }
  [[nodiscard]] const std::shared_ptr<const Mesh>& shared_mesh() const {
    return std::get<std::shared_ptr<const Mesh>>(data);
  }
  [[nodiscard]] const List& list() const { return *std::get<std::shared_ptr<const List>>(data); }
  [[nodiscard]] const std::vector<Value>& items() const;
  [[nodiscard]] const geo::Rotation& rotation() const {
    return *std::get<std::shared_ptr<const geo::Rotation>>(data);
  }
  /// A rotation serves as a matrix too.
  [[nodiscard]] geo::Matrix matrix() const;
  /// A point or vector serves as a shape too.
  [[nodiscard]] Shape shape() const;

  /// Whether a query found it, as opposed to arithmetic or a constructor.
  [[nodiscard]] bool is_found() const;
  /// Where its evidence says that a vector is drawn from. Null if it does not say.
  [[nodiscard]] const Vec* anchor() const;

  /// Null unless the value has evidence of that kind.
  template <class Kind>
  [[nodiscard]] const Kind* find() const {
    return evidence ? std::get_if<Kind>(evidence.get()) : nullptr;
  }
};

struct List {
  std::vector<Value> items;
  std::size_t total_size = 0;  ///< With the items of the lists in it.
  std::size_t depth = 1;
  bool is_exact = true;
};

Value number_value(Number number, Type type = Type::Number);
Value vector_value(Vec vec, Type type = Type::Vector);
Value boolean_value(bool truth);
/// Requires a shape of that type, with no flaw.
Value shape_value(Type type, Shape shape);
Value rotation_value(geo::Rotation rotation);
Value matrix_value(geo::Matrix matrix);
/// Undefined if an item is.
Value list_value(std::vector<Value> items);
/// With the type that the list's items have.
Value undefined_item(const Value& list, Reason reason);

/// Whether no number in it has been rounded.
bool is_exact(const Value& value);

/// Calls `visit` with a span of pointers to each number, or each vector or row, that the value is made
/// of. It leaves out those of a list, whose items were each seen to as they were made.
template <class Visit>
void for_each_number_group(const Value& value, const Visit& visit) {
  const auto one = [&](const Number& number) { visit(std::span<const Number* const>(std::array{&number})); };
  const auto three = [&](const Vec& v) {
    visit(std::span<const Number* const>(std::array{&v.x, &v.y, &v.z}));
  };
  if (const Number* number = std::get_if<Number>(&value.data)) one(*number);
  if (const Vec* vec = std::get_if<Vec>(&value.data)) three(*vec);
  if (const auto* shape = std::get_if<std::shared_ptr<const Shape>>(&value.data))
    geo::for_each_part(**shape, three, three, one);
  if (const auto* rotation = std::get_if<std::shared_ptr<const geo::Rotation>>(&value.data)) {
    for (const Vec& axis : (*rotation)->axes) three(axis);
  }
  if (const auto* matrix = std::get_if<std::shared_ptr<const geo::Matrix>>(&value.data)) {
    for (const auto& [a, b, c, d] : (*matrix)->at)
      visit(std::span<const Number* const>(std::array{&a, &b, &c, &d}));
  }
}

/// Makes the value undefined if one of its numbers has overflowed, or has a bound too wide to show.
void reject_unusable_numbers(Value& value);

}  // namespace plumb
