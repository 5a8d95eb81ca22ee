#include <algorithm>
#include <functional>
#include <map>

#include "paste/classify/matrices.h"
#include "paste/labels/words.h"
#include "paste/lex/lexemes.h"
#include "paste/motions/written.h"
#include "text/ascii.h"
#include "text/language.h"

namespace plumb::paste {
namespace {

using Entries = std::vector<Numeral>;

/// A row of a matrix for row vectors is a column of ours.
enum class Major : std::uint8_t { Unknown, Rows, Columns };

constexpr std::string_view kByColumns =
    "glm column col cols xplane x+plane x+axis =x+=y storage make+basis from+array from+values f+matrix "
    "xmmatrix xm+matrix xmfloat dxmatrix numerics px+mat jph gltf simd";
constexpr std::string_view kByRows = "row+major =rows from+row bt+matrix =el tf+matrix mathutils";

Entries transposed(const Entries& entries, std::size_t width) {
  Entries turned;
  for (std::size_t column = 0; column < width; ++column) {
    for (std::size_t at = column; at < entries.size(); at += width) turned.push_back(entries[at]);
  }
  return turned;
}

bool have_same_values(const Entries& a, const Entries& b) {
  return std::ranges::equal(a, b, {}, rough_value, rough_value);
}

/// What the program that wrote it is known to do.
Major stated_major(const Written& written) {
  const Notation& notation = written.notation;
  const std::string& callee = notation.callee;
  if (written.says("from+gl")) return Major::Columns;
  if (callee == kInitialiser || written.is_scipys_matrix() || written.says(kByRows)) return Major::Rows;
  if (written.is_plain_call() &&
      (callee.ends_with(".set") || is_listed(callee, "set Basis") || written.says("three+matrix")) &&
      !written.says("from"))
    return Major::Rows;
  if (written.says(kByColumns) || (written.says("=elements") && notation.runs.size() <= 1))
    return Major::Columns;
  if (is_listed(callee, "mat3 mat4 mat3x3 mat4x4 dmat3 dmat4 dmat3x3 dmat4x4")) return Major::Columns;
  if (callee == "Matrix4x4" && written.says("new")) return Major::Columns;  // Both Unity's and .NET's.
  if (callee == "Basis" && written.says("vector")) return Major::Columns;
  if (callee == "Matrix" && notation.is_nested) return Major::Rows;  // Blender and SymPy.
  return Major::Unknown;
}

/// Whether the last row is that of an affine transform, or of a perspective projection.
bool has_usual_last_row(const Entries& entries) {
  const double z = rough_value(entries[14]);
  const double w = rough_value(entries[15]);
  return are_all_zero(std::span(entries).subspan(12, 2)) &&
         ((z == 0 && w == 1) || ((z == 1 || z == -1) && w == 0));
}

Entries square_matrix(const Written& written, const Entries& entries, Major stated) {
  const Entries turned = transposed(entries, entries.size() == 9 ? 3 : 4);
  if (have_same_values(entries, turned)) return entries;
  Major shown = Major::Unknown;
  if (entries.size() == 16 && has_usual_last_row(entries) != has_usual_last_row(turned))
    shown = has_usual_last_row(entries) ? Major::Rows : Major::Columns;
  if (stated == Major::Unknown && shown == Major::Columns)
    written.found.notes.insert(
        tr("A matrix was transposed, since its last four numbers are its last column."));
  Major major = stated == Major::Unknown ? shown : stated;
  const bool is_grid =
      written.notation.is_grid && written.notation.runs.size() > 2 && !written.says("unreal axes");
  if (major == Major::Unknown && is_grid) major = Major::Rows;
  if (major == Major::Unknown || (shown != Major::Unknown && shown != major)) {
    std::vector<std::string> labels{tr("Row by row"), tr("Column by column")};
    if (major == Major::Columns || written.says("unreal")) std::ranges::reverse(labels);
    const std::size_t chosen = written.found.choose(
        tr("the matrix on line {} could be listed by rows or by columns", written.item.line), labels);
    major = labels[chosen] == tr("Row by row") ? Major::Rows : Major::Columns;
  }
  return major == Major::Rows ? entries : turned;
}

/// Three rows of four, from twelve numbers.
Entries affine_rows(const Written& written, const Entries& entries, std::size_t width) {
  if (width == 4) return entries;
  if (width == 3) return transposed(entries, 3);
  Entries godots;
  for (std::size_t row = 0; row < 3; ++row) {
    for (const std::size_t at : {3 * row, 3 * row + 1, 3 * row + 2, 9 + row}) godots.push_back(entries[at]);
  }
  if (is_listed(written.notation.callee, "Transform3D Transform")) return godots;
  const std::vector<std::pair<std::string, Entries>> all{{tr("Row by row"), entries},
                                                         {tr("Column by column"), transposed(entries, 3)},
                                                         {tr("Three rows, then the translation"), godots}};
  const auto is_rigid = [](const auto& reading) { return is_orthonormal(reading.second, 4); };
  const bool has_rigid = std::ranges::any_of(all, is_rigid);
  std::vector<std::string> labels;
  std::vector<Entries> readings;
  for (const auto& reading : all) {
    if ((has_rigid && !is_rigid(reading)) ||
        (!readings.empty() && have_same_values(readings.back(), reading.second)))
      continue;
    labels.push_back(reading.first);
    readings.push_back(reading.second);
  }
  if (readings.size() == 1) return readings[0];
  return readings[written.found.choose(
      tr("the matrix on line {} could be listed by rows or by columns", written.item.line), labels)];
}

/// Puts entries such as `m03` and `[1,0]` in the order of their indices, and gives the count of second ones.
/// It is 0 if they have no such labels, and nothing if some are missing.
std::optional<std::size_t> sort_by_indices(const std::vector<std::string>& fields, Entries& entries) {
  std::map<std::string, Numeral> sorted;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    std::string digits;
    std::ranges::copy_if(fields[i], std::back_inserter(digits), [](char c) { return is_digit(c); });
    if (digits.size() != 2) return 0;
    sorted[digits] = entries[i];
  }
  if (sorted.empty()) return 0;
  const std::string& first = sorted.begin()->first;
  const std::string& last = sorted.rbegin()->first;
  const std::ptrdiff_t width = last[1] - first[1] + 1;
  if (sorted.size() != entries.size() || (last[0] - first[0] + 1) * width != std::ssize(entries))
    return std::nullopt;
  std::ranges::transform(sorted, entries.begin(), [](const auto& entry) { return entry.second; });
  return static_cast<std::size_t>(width);
}

/// .NET's M41 and Direct3D's _41 are a translation. Libraries disagree about m03.
Major major_of_labels(const std::string& label) {
  if (label == "M11" || label == "_11") return Major::Columns;
  return among(label[0], "[erRaA") ? Major::Rows : Major::Unknown;
}

}  // namespace

std::optional<std::vector<Numeral>> read_matrix(const Written& written) {
  const Notation& notation = written.notation;
  Entries entries = written.item.numbers;
  if (std::ranges::any_of(entries, is_angle) || notation.inside.says("quat quaternion euler rotator"))
    return std::nullopt;
  const std::optional<std::size_t> indexed = sort_by_indices(notation.fields, entries);
  if (!indexed) return std::nullopt;
  const bool is_even = std::ranges::adjacent_find(notation.runs, std::not_equal_to()) == notation.runs.end();
  if (*indexed == 0 && !is_even) return std::nullopt;
  const std::size_t width = *indexed == 0 && notation.runs.size() > 1 ? notation.runs[0] : *indexed;
  const Major major = *indexed > 0 ? major_of_labels(notation.fields[0]) : stated_major(written);
  if (entries.size() == 12 && width == 4 && written.says("floats padded")) {  // Bullet pads each row.
    for (const std::ptrdiff_t at : {11, 7, 3}) entries.erase(entries.begin() + at);
    return entries;
  }
  if (entries.size() == 12) {
    // Three columns of four, or four rows of three, are no matrix that a scene has.
    if ((width == 4 && major == Major::Columns) || (width == 3 && major == Major::Rows)) return std::nullopt;
    entries = affine_rows(written, entries, width);
    for (const char* entry : {"0", "0", "0", "1"}) entries.push_back({entry, {}});
    return entries;
  }
  if (entries.size() != 9 && (entries.size() != 16 || width == 2 || width == 8)) return std::nullopt;
  return square_matrix(written, entries, major);
}

}  // namespace plumb::paste
