#pragma once

#include "hunt/extremes.h"
#include "hunt/families.h"
#include "hunt/poses.h"

namespace plumb::hunt {

/// The pose from which a case of the family starts, and how its arguments are stretched.
Staging staging_for(const Query& query, Family family, const Extremes& extremes, Random& random);

}  // namespace plumb::hunt
