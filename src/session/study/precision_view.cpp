#include "session/study/precision_view.h"

#include <fmt/format.h>

namespace plumb {
namespace {

std::optional<std::size_t> subject_of(Document& document) {
  if (document.study.hides_answer()) return std::nullopt;
  const std::optional<std::size_t> worked = document.staging().subject;
  if (document.study.practice || (worked && worked == document.selection.last())) return worked;
  const std::optional<std::size_t> main = precision::main_measurement(document.scene());
  return main ? main : worked;
}

}  // namespace

PrecisionView& PrecisionView::of(Document& document) {
  scene_ = &document.scene();
  const decltype(seen_) now{document.id(), document.revision(), document.staging().subject,
                            document.study.hides_answer()};
  // One problem can take the place, and so the address, of another.
  if (std::exchange(seen_, now) == now && !document.study.practice) return *this;
  const std::optional<std::size_t> object = subject_of(document);
  object_ = object.value_or(0);
  subject_ = object ? scene_->objects()[*object].name : "";
  is_featured_ = !document.study.practice && precision::magnifier_of(*scene_) != nullptr;
  is_stale_ = true;
  if (!object || !is_open()) forget_map();
  return *this;
}

void PrecisionView::toggle() {
  wants_showing = !is_open();
  (is_featured_ ? is_open_if_featured_ : is_open_otherwise_) = wants_showing;
  job_.reset();
}

const precision::Computation* PrecisionView::computation() {
  if (!std::exchange(is_stale_, false)) return computation_.get();
  std::optional<precision::Computation> made = precision::computation_of(*scene_, object_);
  if (!made || !computation_ || !is_same_computation(*made, *computation_)) forget_map();
  computation_ = made ? std::make_shared<const precision::Computation>(std::move(*made)) : nullptr;
  report_.reset();
  has_flip_ = false;
  const Magnifier* magnifier = precision::magnifier_of(*scene_);
  if (computation_) replan(magnifier != nullptr && magnifier->subject.text == subject_ ? magnifier : nullptr);
  return computation_.get();
}

void PrecisionView::replan(const Magnifier* magnifier) {
  std::string topic = fmt::format("{} {}", static_cast<const void*>(scene_), subject_);
  for (const std::size_t point : computation_->points()) {
    const std::string& name = computation_->nodes[point].name;
    topic += fmt::format(" {}:{}", point, scene_->defines(name) ? name : "");
  }
  if (magnifier != nullptr)
    topic += fmt::format(" {} {} {}", magnifier->is_double, magnifier->starts_at_point,
                         magnifier->point ? magnifier->point->text : "");
  if (std::exchange(topic_, topic) == topic) return;
  forget_map();
  map_.reset();
  plan_ = first_plan(*computation_, magnifier);
  has_flip_ = false;
  // Far from any border, a map of the verdict would be blank.
  const Type type = computation_->answer().value.type;
  colours_errors = magnifier == nullptr && type != Type::Boolean && type != Type::Text && plan_ &&
                   flip().value_or(precision::Flip{}).steps(precision::Format::Float) > precision::kMapSide;
}

const precision::Report& PrecisionView::report() {
  return report_ ? *report_ : report_.emplace(report_of(*computation_));
}

void PrecisionView::choose(const precision::MapPlan& plan) {
  if (plan_ == plan) return;
  plan_ = plan;
  has_flip_ = false;
  forget_map();
}

const std::optional<precision::Flip>& PrecisionView::flip() {
  if (!std::exchange(has_flip_, true)) flip_ = plan_ ? flip_of(*computation_, plan_->input) : std::nullopt;
  return flip_;
}

const precision::Sample& PrecisionView::sample(int column, int row) {
  if (std::exchange(sampled_, {column, row}) != std::array{column, row}) sample_.reset();
  return sample_
             ? *sample_
             : sample_.emplace(sample_at(*computation_, plan_.value_or(precision::MapPlan{}), column, row));
}

void PrecisionView::forget_map() {
  follow();
  job_.reset();
  sample_.reset();
  is_map_finished_ = false;
}

const std::shared_ptr<const precision::Map>& PrecisionView::map() {
  if (!job_ && !is_map_finished_ && plan_) job_ = std::make_unique<precision::MapJob>(computation_, *plan_);
  return map_;
}

const precision::Shading& PrecisionView::shading(bool by_error) {
  const std::pair wanted{by_error, language()};
  if (std::exchange(shaded_for_, wanted) != wanted) shading_.reset();
  return shading_ ? *shading_ : shading_.emplace(shading_of(*map_, by_error));
}

std::optional<double> PrecisionView::progress() const {
  if (is_map_finished_) return std::nullopt;
  return job_ ? shown_tenths_ / 10.0 : 0;
}

bool PrecisionView::follow() {
  if (!job_) return false;
  const int tenths = static_cast<int>(10 * job_->share());
  const bool has_gone_on = std::exchange(shown_tenths_, tenths) != tenths;
  const std::shared_ptr<const precision::Map> latest = job_->latest();
  if (!latest || latest == map_) return has_gone_on;
  map_ = latest;
  shading_.reset();
  is_map_finished_ = latest->block == 1;
  if (is_map_finished_) job_.reset();
  return true;
}

}  // namespace plumb
