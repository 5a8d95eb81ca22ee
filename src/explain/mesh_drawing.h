#pragma once

#include <string_view>

#include "explain/shape_drawing.h"
#include "mesh/topology.h"

namespace plumb {

/// `steepest` is the slope, in radians, beyond which a colouring by slope marks the ground as too steep.
void draw_mesh(const std::shared_ptr<const Mesh>& mesh, const Pen& pen, double steepest, Figure& figure);

/// Outlines the triangle that answered, and shows each contact.
void draw_mesh_evidence(const MeshEvidence& evidence, const Pen& pen, Figure& figure);

std::vector<dvec3> landmarks_of(const Mesh& mesh);
std::vector<dvec3> landmarks_of(const Fault& fault, const Mesh& mesh);

/// Such as "hole".
std::string name_of(Fault::Kind kind);
/// Such as "hole of 4 edges, by triangle 12".
std::string fault_text(const Fault& fault);

}  // namespace plumb
