#pragma once

#include "explain/styles.h"
#include "text/formula.h"

namespace plumb {

/// The formula with the scene's numbers in place of its names. A dot product, cross product or length is
/// written out by components when it is the whole formula, and replaced by its value when it is a part.
/// The result evaluates to the same value. Requires a formula with no error.
Expr substituted(const Expr& formula, const Vocabulary& styles);

/// The formula of a step's line: for a lone name, that object's definition.
const Expr& formula_of(const Step::Line& line, const Scene& scene);

/// "subject = formula = with the numbers = exact value ≈ decimal", without stages that would repeat.
Formula worked_line(const Expr& subject, const Expr& formula, const Vocabulary& styles);
/// Empty if the line has an error.
Formula worked_line(const Step::Line& line, const Styles& styles);

}  // namespace plumb
