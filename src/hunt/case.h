#pragma once

#include <string>
#include <vector>

#include "hunt/query.h"

// The numbers of one question, and how they are written for the program and for a scene.

namespace plumb::hunt {

using Triple = geo::Vec3<double>;

/// One for each of the query's inputs. A single number is in x.
using Case = std::vector<Triple>;

/// The nearest number of the program's type.
double representable(double number, const Conventions& conventions);
/// Makes each quaternion a unit one, rounds every number so, and clears the sign of zeros and the coordinates
/// that are not sent.
void make_representable(const Query& query, Case& numbers);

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
