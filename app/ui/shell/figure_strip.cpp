#include "ui/shell/figure_strip.h"

#include <algorithm>
#include <utility>

#include "explain/notation.h"
#include "text/conventions.h"
#include "text/language.h"
#include "text/utf8.h"
#include "value/value_text.h"

namespace plumb {
namespace {

void show_figure_results(Document& document, Column& column, Painter& painter) {
  const Derived& derived = document.derived();
  const Announcing announcing(painter.controls());
  constexpr Ink kGrey{Hue::Grey, {}};
  for (const Readout& result : derived.page.results) {
    Formula line = row({words(result.caption.empty() ? "" : result.caption + ": ", kGrey), result.large});
    if (result.exact) line += row({joint(), *result.exact});
    if (!result.remark.empty()) line += words(" · " + result.remark, kGrey);
    column.paragraph(line, painter.font(15), painter.palette()[Hue::Ink]);
  }
  for (const Formula& verdict : derived.page.verdicts)
    column.paragraph(verdict, painter.font(13.5F), painter.palette().prose);
  const auto error = std::ranges::find(derived.diagnostics, false, &Diagnostic::is_warning);
  if (error != derived.diagnostics.end())
    column.paragraph(words(valid_utf8(tr("on line {}, {}", error->line, error->message))), painter.font(13),
                     painter.palette()[Hue::Red]);
}

}  // namespace

void FigureStrip::show_sliders(Column& column, Painter& painter) {
  Document& document = parts_.documents.current();
  const Scene& scene = document.scene();
  const Styles& styles = document.derived().styles;
  for (std::size_t i = 0; i < scene.objects().size(); ++i) {
    // The last value tells a slider without working out every object that is only estimated.
    if (const std::optional<Value>& last = scene.objects()[i].last_value;
        !last || last->find<SliderRange>() == nullptr)
      continue;
    const std::optional<Value>& value = scene.value(i);
    const SliderRange* range = value && styles.is_listed(i) ? value->find<SliderRange>() : nullptr;
    const std::optional<Site> input = range != nullptr ? input_at(scene, {i, {}}) : std::nullopt;
    if (!value || !input) continue;
    const Rect line = column.take(painter.target(26));
    const float split = line.min.x + std::min(painter.px(120), line.size().x / 2);
    painter.text({line.min, {split, line.max.y}},
                 with_subscripts(scene.objects()[i].name) + " = " + as_printed(short_text(*value)),
                 painter.font(14), painter.palette()[styles.ink(i).hue]);
    fields_.slider({{split, line.min.y}, {std::min(line.max.x, split + painter.px(320)), line.max.y}}, *input,
                   *range, styles.ink(i), painter);
  }
}

void FigureStrip::show_presets(Column& column, Painter& painter) const {
  const std::vector<PresetChoice>& presets = parts_.documents.current().derived().page.presets;
  if (!presets.empty()) column.skip(4);
  Chips chips(column, painter, "preset");
  for (const PresetChoice& preset : presets) {
    if (chips.add_option(preset.label, preset.is_current))
      parts_.edits.later([this, statement = preset.statement] { parts_.editor.apply_preset(statement); });
  }
}

Rect FigureStrip::show(const Rect& window, Painter& painter) {
  Document& document = parts_.documents.current();
  const std::pair measure(document.id(), window.size().x);
  if (std::exchange(measured_for_, measure) != measure) height_ = 0;
  const float top = std::round(window.max.y - std::min(height_, 0.4F * window.size().y));
  const Rect strip{{window.min.x, top}, window.max};
  const Region region("figure strip", strip, 0);
  const ControlGroup group(painter.controls(), Role::Panel, tr("RESULTS"), strip);
  Painter::fill({strip.min, {strip.max.x, top + 1}}, painter.palette().border);
  Column column(painter, 12);
  const float start = column.cursor().y;
  column.skip(7);
  show_figure_results(document, column, painter);
  show_sliders(column, painter);
  show_presets(column, painter);
  column.skip(5);
  if (const float needed = column.cursor().y - start; needed > 2 * painter.px(7))
    height_ = std::max(height_, needed);
  return {window.min, {window.max.x, std::max(top, window.min.y + 1)}};
}

}  // namespace plumb
