#pragma once
// One value as a panel shows it: at length on a card, or briefly in a list.

#include <optional>
#include <string>

#include "explain/styles.h"
#include "text/formula.h"

namespace plumb {

struct Readout {
  std::string caption;
  Formula large;
  /// The same in another form: the exact value beside a decimal, the decimal beside an exact value, or
  /// corners.
  std::optional<Formula> exact;
  std::string remark;  ///< The named case, such as why it is undefined.
  Ink ink;
  bool is_hidden = false;  ///< It shows a question mark.
};

/// With no name, the value stands alone.
Readout readout_of(const std::optional<Formula>& name, const Value& value, Ink ink, const Styles& styles);

/// One object's value and case. Requires an object that has a value.
Readout readout_of(std::size_t object, const Styles& styles);

/// Its name, or if its line gives it none, its definition. Empty if that is a shape's.
std::optional<Formula> heading_of(std::size_t object, const Styles& styles);

/// A number, coordinates, an equation, or the name of a shape. The ink says which object it is, if any.
Formula brief_formula(const Value& value, Ink ink, const Styles& styles);

}  // namespace plumb
