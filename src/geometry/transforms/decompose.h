#pragma once

#include "geometry/transforms/rotation.h"

namespace plumb::geo {

/// How near some vectors are to being perpendicular to each other, or of one length.
enum class Fit : std::uint8_t {
  Exact,
  Rounded,  ///< The rounding of the matrix's digits could explain the difference.
  None,
};

/// A matrix as a scaling, then any shear, and then a rotation. As in GLM, the x axis keeps its direction and
/// the y axis its plane with it.
struct Decomposition {
  Rotation rotation;
  Vec scale;                    ///< A mirror makes x negative.
  Fit squareness = Fit::Exact;  ///< None is a shear.
};
/// Undefined if the matrix is singular, unless that is by one scale of zero.
Answer<Decomposition> decompose(const Columns& linear);

/// What a program meant by a pose that it rounded: a rotation in rationals, after a scaling that is 1 or the
/// same on each axis if it nearly is. A matrix that is not nearly such a pose is returned as it is.
Matrix without_rounding(const Matrix& pose);

/// How far a column may be from the one that it was printed from, going by the digits of all three. It is
/// zero for columns that do not look rounded, such as those of whole numbers and fractions.
double printed_rounding(const Columns& linear, std::size_t column);

/// Whether the columns have one length, as that of the first, or 1 if `is_unit`.
Fit fit_of_lengths(const Columns& linear, bool is_unit);
Fit fit_of_angles(const Columns& linear);

}  // namespace plumb::geo
