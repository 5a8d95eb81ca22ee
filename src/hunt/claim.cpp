#include "hunt/claim.h"

#include <algorithm>
#include <stdexcept>

#include "hunt/proportions.h"
#include "mesh/store.h"
#include "trace/claim_query.h"
#include "trace/frame.h"
#include "trace/perturbation.h"
#include "value/value_text.h"

namespace plumb::hunt {

ClaimJudge::ClaimJudge(const Query& query, const Case& numbers)
    : conventions_(query.conventions), definitions_(definitions_of(query, numbers, Suffixes::Always)) {
  // A case whose points are all at the origin is as much a tie as it would be elsewhere.
  const Proportions sizes = proportions_of(query, numbers);
  extent_ = sizes.extent > 0 ? sizes.extent : sizes.unit();
}

bool ClaimJudge::explains(const Claim& claim, const Loss& loss) const {
  const UnlimitedDigits every_digit;
  MeshStore meshes;
  const Surroundings surroundings{conventions_.up, &meshes, {}, nullptr};
  const auto block = std::make_shared<Block>();
  block->append(definitions_ + "claim " + claim.expression + " = 0\n", 1);
  const Bindings bindings(block, Bindings::Role::Frame, {}, nullptr, surroundings);
  const Place place{&bindings, block->entries().size() - 1};
  const Expr& asked = expectation_at(place).actual;
  const Evaluated exact = bindings.evaluate(asked, place.entry);
  if (!exact.value) throw std::runtime_error(exact.error ? exact.error->what() : claim.expression);
  if (is_unknown(*exact.value)) return true;

  plumb::Query moving = query_of_claim(asked, place, exact.lineage.precision, {});
  moving.is_float = conventions_.is_float;
  // The claim's own points may be far smaller than a mesh's, which it cannot see.
  const double unseen =
      moving.rounding(std::max(extent_ - perturbation::PerturbedQuery(moving, *exact.value).extent(), 0.0));
  for (plumb::Query::Input& input : moving.inputs) {
    if (input.is_position || input.is_radius) {
      input.error += loss.length + unseen;
    } else if (has_coordinates(input.value->type)) {
      input.error += loss.turn * perturbation::max_norm(input.value->vec());
    }
  }
  Value claimed = claim.value;
  claimed.type = exact.value->type;
  return rounding_tolerance(moving, *exact.value, claimed, claim.tolerance).explains;
}

}  // namespace plumb::hunt
