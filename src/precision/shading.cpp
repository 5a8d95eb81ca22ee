#include "precision/shading.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "precision/wording.h"
#include "text/language.h"

namespace plumb::precision {
namespace {

/// A kind of cell is one of these, plus a verdict or a grade of error.
constexpr std::size_t kWrong = 0;
constexpr std::size_t kGraded = 32;
constexpr std::size_t kRight = 64;
constexpr std::size_t kKinds = 96;
/// Each is up to half of the one before, and then comes no error.
constexpr std::size_t kGrades = 4;

/// 0 for yes, 1 for a border case, and 2 for no.
std::size_t side_of(Verdict verdict) {
  constexpr std::array kYes{Verdict::Positive, Verdict::True,  Verdict::Hit,
                            Verdict::Inside,   Verdict::Plain, Verdict::Intersecting};
  constexpr std::array kNo{Verdict::Negative, Verdict::False, Verdict::Miss, Verdict::Outside, Verdict::Skew};
  if (std::ranges::count(kYes, verdict) > 0) return 0;
  return std::ranges::count(kNo, verdict) > 0 ? 2 : 1;
}

std::size_t kind_of(const Cell& cell, bool by_error, double worst) {
  if (cell.is_wrong()) return kWrong + static_cast<std::size_t>(cell.said);
  const bool has_error =
      cell.exact != Verdict::Unknown && cell.exact != Verdict::Miss && cell.exact != Verdict::Undefined;
  if (!by_error || !has_error) return kRight + static_cast<std::size_t>(cell.exact);
  if (cell.error == 0) return kGraded + kGrades;
  return kGraded + static_cast<std::size_t>(
                       std::clamp(std::ilogb(worst / cell.error), 0, static_cast<int>(kGrades) - 1));
}

Shade shade_of(std::size_t kind, const Map& map, double worst) {
  Shade shade;
  const auto verdict = static_cast<Verdict>(kind % kGraded);
  const std::size_t grade = kind - kGraded;
  if (kind < kGraded) {
    shade.label = tr("wrong: {}", verdict_text(verdict));
    shade.hue = std::array{Hue::Purple, Hue::Orange, Hue::Red}[side_of(verdict)];
    shade.strength = side_of(verdict) == 1 ? 0.75 : 1;
  } else if (kind >= kRight) {
    shade.label = verdict == Verdict::Unknown ? tr("not tried") : tr("correct: {}", verdict_text(verdict));
    shade.word = verdict == Verdict::Unknown ? shade.label : verdict_text(verdict);
    shade.hue = std::array{Hue::Blue, Hue::Green, Hue::Grey}[side_of(verdict)];
    shade.strength = verdict == Verdict::Unknown ? 0 : std::array{0.2, 0.25, 0.12}[side_of(verdict)];
  } else if (grade == kGrades) {
    shade.label = map.has_untold_errors ? tr("too small to tell") : tr("no error");
    shade.strength = 0.04;
  } else {
    shade.label = tr("error to {}", rough_text(std::ldexp(worst, -static_cast<int>(grade))));
    shade.hue = Hue::Blue;
    shade.strength = std::array{1.0, 0.65, 0.38, 0.18}[grade];
  }
  return shade;
}

/// Of a few places, the one nearest to the middle of the shade's cells that has only those around it.
void place_word(Shade& shade, std::uint8_t index, const std::vector<std::uint8_t>& cells, int side) {
  const int unit = std::max(side / 16, 1);
  const auto is_clear = [&](int x, int y) {
    const auto row = std::span(cells).subspan(static_cast<std::size_t>(y * side + x - 2 * unit),
                                              4 * static_cast<std::size_t>(unit));
    return std::ranges::all_of(row, [&](std::uint8_t cell) { return cell == index; });
  };
  std::vector<std::array<int, 2>> roomy;
  std::array<double, 2> middle{};
  for (int y = unit; y + unit < side; y += unit) {
    for (int x = 2 * unit; x + 2 * unit < side; x += unit) {
      bool has_room = true;
      for (int row = y - unit; row <= y + unit && has_room; ++row) has_room = is_clear(x, row);
      // The point's own mark may be in the middle.
      if (!has_room || std::abs(2 * y - side) < 4 * unit) continue;
      roomy.push_back({x, y});
      middle = {middle[0] + x, middle[1] + y};
    }
  }
  if (roomy.empty()) {
    shade.word.clear();
    return;
  }
  const auto count = static_cast<double>(roomy.size());
  shade.word_at = std::ranges::min(roomy, {}, [&](const std::array<int, 2>& at) {
    return std::hypot(at[0] - middle[0] / count, at[1] - middle[1] / count);
  });
}

}  // namespace

Shading shading_of(const Map& map, bool by_error) {
  const double worst = map.worst_error();
  Shading shading{tally_text(map, !by_error), map.wrong_count() > 0, {}, {}};
  std::array<std::size_t, kKinds> counts{};
  shading.cells.reserve(map.cells.size());
  for (const Cell& cell : map.cells)
    ++counts[shading.cells.emplace_back(static_cast<std::uint8_t>(kind_of(cell, by_error, worst)))];
  std::array<std::uint8_t, kKinds> index_of{};
  for (std::size_t kind = 0; kind < kKinds; ++kind) {
    if (counts[kind] == 0) continue;
    index_of[kind] = static_cast<std::uint8_t>(shading.shades.size());
    shading.shades.emplace_back(shade_of(kind, map, worst)).count = counts[kind];
  }
  for (std::uint8_t& cell : shading.cells) cell = index_of[cell];
  for (std::size_t i = 0; i < shading.shades.size(); ++i) {
    if (!shading.shades[i].word.empty())
      place_word(shading.shades[i], static_cast<std::uint8_t>(i), shading.cells, map.plan.side);
  }
  return shading;
}

}  // namespace plumb::precision
