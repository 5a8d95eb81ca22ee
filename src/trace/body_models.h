#pragma once

#include <map>

#include "figure/body_model.h"
#include "value/value.h"

namespace plumb {

/// The triangles of the shapes that bodies pose, kept from one frame to the next. One thread uses it.
class BodyModels {
 public:
  /// Null for a value with no bounded surface.
  std::shared_ptr<const BodyModel> of(const Value& shape);
  /// From -1 to 1.
  std::shared_ptr<const BodyModel> cube() { return of(cube_); }
  /// Lets go of those whose shapes nothing else holds.
  void drop_unused();

 private:
  struct Known {
    std::weak_ptr<const void> shape;
    std::shared_ptr<const BodyModel> model;
  };

  Value cube_ = shape_value(Type::Box, geo::Box<Number>{{-1, -1, -1}, {1, 1, 1}});
  std::map<const void*, Known> known_;
};

}  // namespace plumb
