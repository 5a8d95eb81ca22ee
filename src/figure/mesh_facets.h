#pragma once

#include "figure/backdrop.h"
#include "mesh/lod.h"
#include "mesh/topology.h"

namespace plumb {

/// In pixels: how far a line on a mesh is brought towards the eye.
inline constexpr float kMarkLift = 4;

/// Lights, clips and projects the chunk. It leaves out triangles that cover none of the samples, of which
/// there are that many each way in a pixel. `cut_edges` gets the lines where a cutaway passes through it.
void add_facets(const Chunk& chunk, const MeshPart& part, const BackdropView& view, int samples,
                std::vector<Facet>& facets, std::vector<Stroke>& cut_edges);

/// From the lowest or flattest at 0 to the highest, or the steepest that can be walked, at 1. Lightness runs
/// one way, so neither depends on telling hues apart.
Rgba ramp_colour(Colouring colouring, double share);
inline constexpr Rgba kTooSteep{150, 45, 95, 255};

/// Where back faces are coloured. They differ in lightness as well as in hue.
inline constexpr Rgba kFrontFace{112, 152, 214, 255};
inline constexpr Rgba kBackFace{255, 208, 128, 255};

Hue hue_of(Fault::Kind kind);

}  // namespace plumb
