#pragma once

#include "figure/compose.h"

namespace plumb {

/// The way to the light, which comes from above and from the viewer's left.
dvec3 light_for(const Lens& lens);

/// `light` is the cosine of the angle between the normal and the way to the light.
Rgba shaded(Rgba colour, double light);

/// Lights, clips and projects the surface into the picture's facets, with its silhouette if it is convex.
void add_surface(const Surface& surface, const Lens& lens, const Presentation& how, Picture& picture);

}  // namespace plumb
