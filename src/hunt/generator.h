#pragma once

#include <cstdint>

#include "hunt/case.h"
#include "hunt/families.h"

// The seeded cases. They use only arithmetic that IEEE 754 fixes, so they are the same on every machine.

namespace plumb::hunt {

/// Of the family that the index has. It is well formed, has a collapsed shape only in that family, and does
/// not depend on the cases before it.
Case generate(const Query& query, std::uint64_t seed, std::uint64_t index);

}  // namespace plumb::hunt
