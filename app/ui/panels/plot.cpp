#include "ui/panels/plot.h"

#include <fmt/format.h>

#include "text/language.h"
#include "text/number_text.h"
#include "text/utf8.h"
#include "ui/panels/track.h"
#include "ui/widgets/buttons.h"

namespace plumb {
namespace {

std::string plotted_number(double value) { return with_minus_signs(fmt::format("{:.4g}", value + 0.0)); }

std::string title_of(const Measure& measure) {
  if (measure.kind == Measure::Kind::LargestError) return tr("Largest error of a claim");
  return measure.kind == Measure::Kind::Error ? tr("Error of {}", valid_utf8(measure.name))
                                              : valid_utf8(measure.name);
}

/// A series in a rectangle. An error is measured from 0.
class Graph {
 public:
  Graph(const Series& series, bool from_zero, const Track& track, const Rect& room)
      : series_(series),
        track_(track),
        room_(room),
        min_(from_zero ? 0 : series.extremes().min.value),
        max_(series.extremes().max.value) {}

  [[nodiscard]] double min() const { return min_; }
  [[nodiscard]] double max() const { return max_; }

  [[nodiscard]] float y_of(double value) const {
    // Halved, so that the range of any two doubles is finite.
    const double range = max_ / 2 - min_ / 2;
    const double flat = max_ == 0 ? 0 : 0.5;
    const double share = range > 0 ? std::clamp((value / 2 - min_ / 2) / range, 0.0, 1.0) : flat;
    return room_.max.y - static_cast<float>(share) * room_.size().y;
  }
  [[nodiscard]] vec2 place_of(const Series::Sample& sample) const {
    return {track_.x_of(sample.frame), y_of(sample.value)};
  }

  /// Frames that lack a value leave a gap.
  void draw(Rgba colour, float scale) const {
    const std::vector<Series::Run>& runs = series_.runs();
    const auto are_neighbours = [&](std::size_t i) {
      return i > 0 && i < runs.size() &&
             runs[i].min.frame / series_.run_length() == runs[i - 1].min.frame / series_.run_length() + 1;
    };
    vec2 last(0);
    for (std::size_t i = 0; i < runs.size(); ++i) {
      const bool falls = runs[i].max.frame < runs[i].min.frame;
      const vec2 first = place_of(falls ? runs[i].max : runs[i].min);
      if (are_neighbours(i)) Painter::line(last, first, colour, 1.5F * scale);
      last = place_of(falls ? runs[i].min : runs[i].max);
      if (last != first) Painter::line(first, last, colour, 1.5F * scale);
      if (!are_neighbours(i) && !are_neighbours(i + 1)) Painter::disc(last, 1.6F * scale, colour);
    }
  }

  /// Near a spike that is its tip, which a pixel may share with many frames. Empty far from every value.
  [[nodiscard]] std::optional<Series::Sample> sample_near(vec2 mouse, float reach) const {
    std::optional<Series::Sample> best;
    float least = INFINITY;
    for (const Series::Run& run : series_.runs()) {
      for (const Series::Sample& sample : {run.min, run.max}) {
        const vec2 offset = glm::abs(place_of(sample) - mouse);
        const float remoteness = offset.x + 0.5F * offset.y;
        if (offset.x > reach || remoteness >= least) continue;
        least = remoteness;
        best = sample;
      }
    }
    return best;
  }

 private:
  const Series& series_;
  const Track& track_;
  Rect room_;
  double min_;
  double max_;
};

/// Its name, its value in the frame that is shown, and its range.
void show_heading(Rect row, const Playback& playback, const Measure& measure, const std::string& range,
                  Painter& painter) {
  const Palette& palette = painter.palette();
  const FrameView* view = playback.view();
  const bool has_value = view != nullptr && view->request.plotted == measure && view->plotted_value;
  const std::string value = has_value ? plotted_number(view->plotted_value.value_or(0)) : "";
  const TextStyle bold = painter.font(13, Weight::Bold);
  const float needed = painter.width(title_of(measure) + value, bold) + painter.px(30);
  if (needed + painter.width(range, painter.font(12)) < row.size().x)
    painter.text(row, range, painter.font(12), palette[Hue::Grey], 1);
  const Rect for_title{row.min, {row.max.x - painter.width(value, bold) - painter.px(12), row.max.y}};
  row.min.x += painter.text(for_title, title_of(measure), bold, palette[Hue::Ink]) + painter.px(10);
  if (has_value) painter.text(row, value, bold, palette[Hue::Blue]);
}

}  // namespace

void plot(const Rect& area, Playback& playback, Painter& painter) {
  const std::optional<Measure> measure = playback.request().plotted;
  if (!measure) return;
  const Palette& palette = painter.palette();
  const Series& series = playback.series();
  const Rect heading{area.min, {area.max.x, area.min.y + painter.px(24)}};
  const Rect field{{area.min.x, heading.max.y}, area.max};
  const Track track(field, playback.status().index.frames);
  Painter::fill(field.inset({-painter.px(6), 0}), mix(palette.panel, palette.field, 0.6), painter.px(6));
  if (series.runs().empty()) {
    show_heading(heading, playback, *measure, {}, painter);
    if (!playback.is_judging())
      painter.text(field, tr("Click a number or a claim to plot it."), painter.font(13), palette[Hue::Grey],
                   0.5F);
    return;
  }
  const Graph graph(series, measure->kind != Measure::Kind::Number, track, field.inset({0, painter.px(7)}));
  const std::string range = tr("from {} to {}", plotted_number(graph.min()), plotted_number(graph.max()));
  show_heading(heading, playback, *measure, range, painter);
  if (graph.min() < 0 && graph.max() > 0)
    Painter::line({field.min.x, graph.y_of(0)}, {field.max.x, graph.y_of(0)}, palette.border,
                  painter.scale());
  const float half_frame = std::ceil((track.x_of(1) - track.x_of(0) + 1) / 2);
  track.for_each_pixel(playback.status().marked, [&](float x) {
    Painter::fill({{std::max(x - half_frame, field.min.x), field.min.y},
                   {std::min(x + half_frame, field.max.x), field.max.y}},
                  painter.tint(Hue::Red, 0.14));
  });
  const float now = track.x_of(playback.frame());
  Painter::line({now, field.min.y}, {now, field.max.y}, palette[Hue::Grey], painter.scale());
  graph.draw(palette[Hue::Blue], painter.scale());

  const Interaction use =
      interact(painter, "plot", 0, field.inset({-painter.px(6), 0}), {Role::Image, tr("Plot"), range});
  if (!use.hovered && !use.held) return;
  const vec2 mouse = from_im(ImGui::GetMousePos());
  const std::optional<Series::Sample> sample = graph.sample_near(mouse, painter.px(5));
  if (use.pressed) {
    playback.go_to(sample ? sample->frame : track.frame_at(mouse.x));
    if (std::ranges::binary_search(playback.status().marked, playback.frame())) playback.line_to_select = 0;
  } else if (use.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) {
    playback.go_to(track.frame_at(mouse.x));
    return;
  }
  if (!sample) return;
  const vec2 at = graph.place_of(*sample);
  Painter::disc(at, painter.px(4), palette[Hue::Blue]);
  painter.tooltip = {{at - painter.px(6), at + painter.px(6)},
                     tr("Frame {}: {}", playback.number_of(sample->frame), plotted_number(sample->value)),
                     true};
}

}  // namespace plumb
