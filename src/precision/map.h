#pragma once

#include <memory>

#include "precision/flip.h"
#include "system/work.h"

// The magnified map: a query tried at each of a square of neighbouring floats or doubles.

namespace plumb::precision {

inline constexpr int kMapSide = 256;

struct MapPlan {
  Format format = Format::Float;
  std::size_t input = 0;                  ///< The point that is moved.
  std::array<std::size_t, 2> axes{0, 1};  ///< Across, and up.
  bool starts_at_point = false;           ///< It is the first cell, and not the middle one.
  int side = kMapSide;                    ///< A power of two.
  std::int64_t stride = 1;                ///< Steps from one cell to the next.

  /// The column and the row of the point itself.
  [[nodiscard]] int home() const { return starts_at_point ? 0 : side / 2; }
  friend bool operator==(const MapPlan&, const MapPlan&) = default;
};

/// As the statement asks, if there is one, and on two axes that matter. Empty if the computation has no
/// point.
std::optional<MapPlan> first_plan(const Computation& computation, const Magnifier* magnifier = nullptr);
std::array<std::size_t, 2> best_axes(const Computation& computation, std::size_t input);

/// Where the point is in that cell. The numbers next to zero are too small to matter, so a coordinate that is
/// zero moves by the step of the point's largest.
Point point_at(const Computation& computation, const MapPlan& plan, int column, int row);

/// Each compares the formula with the true answer for the same rounded inputs.
struct Cell {
  Verdict exact = Verdict::Unknown;
  Verdict said = Verdict::Unknown;
  double error = 0;  ///< Zero if there are no numbers to compare, or the error is too small to tell.

  [[nodiscard]] bool is_wrong() const {
    return exact != Verdict::Unknown && precision::is_wrong(said, exact);
  }
};

struct Map {
  MapPlan plan;
  std::vector<Cell> cells;  ///< Row by row.
  int block = 1;            ///< Until it is finished, one cell stands for a square this wide.
  bool has_numbers = false;
  bool has_untold_errors = false;

  [[nodiscard]] const Cell& at(int column, int row) const {
    return cells[static_cast<std::size_t>(row) * plan.side + column];
  }
  [[nodiscard]] std::size_t wrong_count() const;
  [[nodiscard]] double worst_error() const;
};

/// Makes a map in passes, from coarse to fine.
class MapMaker {
 public:
  /// The computation outlives this.
  MapMaker(const Computation& computation, const MapPlan& plan);

  /// One more pass, which halves the map's blocks. Requires that it is not finished. Throws Cancelled.
  Task<> refine(Progress& progress);
  [[nodiscard]] bool is_finished() const { return done_ == map_.cells.size(); }
  [[nodiscard]] const Map& map() const { return map_; }

 private:
  void fill_block(int column, int row);

  std::unique_ptr<Trial> trial_;
  Point home_{};
  Map map_;
  std::size_t done_ = 0;  ///< Cells that have been tried.
};

/// All the passes at once.
Map map_of(const Computation& computation, const MapPlan& plan);

/// What a cell was made from, in full.
struct Sample {
  Point point{};
  Result said;
  Result exact;
};
Sample sample_at(const Computation& computation, const MapPlan& plan, int column, int row);

}  // namespace plumb::precision
