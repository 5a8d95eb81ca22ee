#pragma once

#include <string>

#include "precision/map_job.h"
#include "precision/report.h"
#include "precision/shading.h"
#include "session/documents/document.h"

namespace plumb {

/// What the Precision section shows, kept from pass to pass.
class PrecisionView {
 public:
  /// Brings it up to date with the scene and its selection, and returns it.
  PrecisionView& of(Document& document);

  /// Empty when there is no measurement, or an exercise is hiding its answer.
  [[nodiscard]] const std::string& subject() const { return subject_; }
  /// Whether the scene has a `precision` statement, so that the section comes first and starts open.
  [[nodiscard]] bool is_featured() const { return is_featured_; }
  [[nodiscard]] bool is_open() const { return is_featured_ ? is_open_if_featured_ : is_open_otherwise_; }
  void toggle();

  /// Null if the subject has no formula. The rest require one.
  const precision::Computation* computation();
  const precision::Report& report();
  /// Empty if the computation has no point.
  [[nodiscard]] const std::optional<precision::MapPlan>& plan() const { return plan_; }
  void choose(const precision::MapPlan& plan);
  /// Of the plan's point.
  const std::optional<precision::Flip>& flip();
  const precision::Sample& sample(int column, int row);

  /// Starts on the plan's map, unless that is under way. Until it has a draft, this is the map before, or
  /// null.
  const std::shared_ptr<const precision::Map>& map();
  /// Requires a map.
  const precision::Shading& shading(bool by_error);
  /// Empty once the plan's map is finished.
  [[nodiscard]] std::optional<double> progress() const;
  /// Takes what the map's job has made. True if the screen should change.
  bool follow();
  [[nodiscard]] bool is_working() const { return job_ != nullptr; }

  bool colours_errors = false;  ///< Although there is a verdict.
  bool wants_showing = false;   ///< It has just been opened, and is to be scrolled to.

 private:
  void replan(const Magnifier* magnifier);
  void forget_map();

  /// Nothing is worked out again until this changes.
  std::tuple<std::uint64_t, std::uint64_t, std::optional<std::size_t>, bool> seen_;
  const Scene* scene_ = nullptr;
  std::size_t object_ = 0;
  std::string subject_;
  std::string topic_;  ///< While it stays the same, so do the user's choices for the map.
  bool is_featured_ = false;
  bool is_open_if_featured_ = true;
  bool is_open_otherwise_ = false;
  bool is_stale_ = true;

  std::shared_ptr<const precision::Computation> computation_;
  std::optional<precision::Report> report_;
  std::optional<precision::MapPlan> plan_;
  std::optional<precision::Flip> flip_;
  bool has_flip_ = false;
  std::optional<precision::Sample> sample_;
  std::array<int, 2> sampled_{};
  std::shared_ptr<const precision::Map> map_;
  std::optional<precision::Shading> shading_;
  std::pair<bool, Language> shaded_for_;
  bool is_map_finished_ = false;
  std::unique_ptr<precision::MapJob> job_;
  int shown_tenths_ = 0;
};

}  // namespace plumb
