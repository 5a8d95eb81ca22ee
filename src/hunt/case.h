#pragma once

#include <cmath>
#include <span>
#include <string>
#include <vector>

#include "hunt/query.h"
#include "mesh/soup.h"

// The numbers of one question, and how they are written for the program and for a scene.

namespace plumb::hunt {

using Triple = geo::Vec3<double>;

using Triples = std::vector<Triple>;

struct Connectivity {
  std::size_t vertex_count = 0;
  std::vector<Corners> triangles;  ///< They count the mesh's own vertices, from 0.
};

struct Case {
  Case() = default;
  Case(std::initializer_list<Triple> inputs) : triples(inputs) {}

  [[nodiscard]] std::size_t size() const { return triples.size(); }
  Triple& operator[](std::size_t i) { return triples[i]; }
  const Triple& operator[](std::size_t i) const { return triples[i]; }
  auto begin() { return triples.begin(); }
  auto end() { return triples.end(); }
  [[nodiscard]] auto begin() const { return triples.begin(); }
  [[nodiscard]] auto end() const { return triples.end(); }

  /// One for each of the query's inputs, and then the vertices of each mesh. A single number is in x.
  Triples triples;
  std::vector<Connectivity> meshes;
};

/// Which of a case's triples are an argument's.
struct Layout {
  std::size_t first = 0;
  std::size_t end = 0;
  std::span<const Corners> triangles;  ///< Empty unless it is a mesh.
};
/// Requires one of the query's own arguments, and not a copy.
Layout layout_of(const Query& query, const Case& numbers, const Argument& argument);

/// One whose numbers mean nothing, which is enough to find an expression's type.
Case placeholder_case(const Query& query);

inline bool is_negative_zero(double number) { return number == 0 && std::signbit(number); }
inline double length_of(const Triple& v) { return std::sqrt(squared_length(v)); }

/// The nearest number of the program's type.
double representable(double number, const Conventions& conventions);
/// Makes each quaternion a unit one, rounds every number so, and clears the coordinates that are not sent.
void make_representable(const Query& query, Case& numbers);
void clear_negative_zeros(Case& numbers);
/// About the origin. The factor is positive.
void scale_lengths(const Query& query, Case& numbers, double factor);
void move_points(const Query& query, Case& numbers, const Triple& by);
/// Puts each box's least corner first.
void order_box_corners(const Query& query, Case& numbers);

/// Whether every shape exists: no line lacks a direction, no radius is negative, and a box's least corner is
/// first. A collapsed segment or triangle exists.
bool is_well_formed(const Query& query, const Case& numbers);

/// A decimal that the program reads as that number.
std::string decimal_of(double number, const Conventions& conventions);
/// What the program is sent, without the line's end.
std::string line_of(const Query& query, const Case& numbers);

enum class Suffixes : std::uint8_t { WhereNeeded, Always };

/// Scene lines that define every input and argument, with exactly the program's numbers.
std::string definitions_of(const Query& query, const Case& numbers,
                           Suffixes suffixes = Suffixes::WhereNeeded);

}  // namespace plumb::hunt
