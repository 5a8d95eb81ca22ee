#pragma once

#include <vector>

#include "figure/picture.h"

// What OpenGL and the vector figures agree on about depth.

namespace plumb {

/// A surface is pushed back by as much as its depth changes over this many pixels, so that the whole width
/// of a line that lies in it shows.
double depth_slack(const Picture& picture);

/// The stroke as it is drawn where a surface hides it.
Stroke behind_a_surface(Stroke stroke, float scale);

/// The picture's translucent facets, cut by the planes of the large flat ones and put from back to front, so
/// that planes cross properly. The work is bounded for a frame: what is left over keeps the picture's order.
std::vector<Facet> untangled_facets(const Picture& picture);

}  // namespace plumb
