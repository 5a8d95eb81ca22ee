#pragma once

#include "number/extended.h"

namespace plumb {

/// Extended precision by MPFI's interval arithmetic, which rounds every end outwards.
class IntervalArithmetic final : public ExtendedPrecision {
 public:
  using ExtendedPrecision::ExtendedPrecision;

  [[nodiscard]] Number compute(Inexact operation, const Number& a, const Number& b,
                               double scale) const override;
};

}  // namespace plumb
