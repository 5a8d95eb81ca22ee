#include "ui/shell/start_page.h"

#include <algorithm>
#include <glm/common.hpp>
#include <utility>

#include "explain/scene_drawing.h"
#include "interact/handles.h"
#include "system/paths.h"
#include "text/language.h"
#include "text/utf8.h"

namespace plumb {
namespace {

constexpr float kPageWidth = 1180;
constexpr float kCardGap = 12;
constexpr float kCardPadding = 7;
constexpr float kPictureShape = 0.58F;  ///< Its height over its width.

/// Cards of equal width, which fill each row from the left.
class CardGrid {
 public:
  CardGrid(Column& column, float min_width, const Painter& painter)
      : column_(column),
        gap_(painter.px(kCardGap)),
        across_(std::max(static_cast<int>((column.width() + gap_) / (painter.px(min_width) + gap_)), 1)),
        width_(std::max(std::floor((column.width() + gap_) / static_cast<float>(across_)) - gap_, 1.0F)) {}

  [[nodiscard]] float width() const { return width_; }

  Rect next(float height) {
    if (count_ % across_ == 0) corner_ = column_.take(height + gap_).min;
    const vec2 corner = corner_ + vec2(static_cast<float>(count_++ % across_) * (width_ + gap_), 0);
    return {corner, corner + vec2(width_, height)};
  }

 private:
  Column& column_;
  float gap_;
  int across_;
  float width_;
  int count_ = 0;
  vec2 corner_{0};
};

void show_section_title(const std::string& title, Column& column, Painter& painter) {
  column.skip(12);
  column.paragraph(words(title), painter.font(16, Weight::Bold), painter.palette()[Hue::Ink]);
  painter.mark_heading();
  column.skip(8);
}

Typeset card_title(const Lesson& lesson, float card_width, const Painter& painter) {
  return painter.set(words(lesson.title.brief), painter.font(13.5F, Weight::Bold),
                     card_width - 2 * painter.px(kCardPadding + 3));
}

vec2 picture_size(float card_width, const Painter& painter) {
  const float width = std::max(card_width - 2 * painter.px(kCardPadding), 1.0F);
  return {width, std::ceil(kPictureShape * width)};
}

Thumbnail thumbnail_of(const Lesson& lesson, vec2 size, const Painter& painter) {
  const Scene scene(lesson.text);
  const Styles styles(scene);
  Figure figure = figure_of(styles);
  draw_handles(handles_of(styles), styles, figure);
  Camera camera = framing(figure.landmarks_of(), opening_camera(scene, figure, size), size);
  camera.distance *= 0.8;  // It has no labels to leave room for.
  Presentation how;
  how.palette = &painter.palette();
  how.scale = 0.55F * painter.scale();
  how.is_bare = true;
  return {figure, camera, size, how, painter.fonts()};
}

/// The nearest card in the next row up or down.
std::size_t card_beyond(const std::vector<Rect>& cards, std::size_t from, float sense) {
  const auto cost = [&](const Rect& card) {
    const vec2 offset = card.min - cards[from].min;
    return std::tuple(sense * offset.y <= 0, sense * offset.y < 0, std::abs(offset.y), std::abs(offset.x));
  };
  return static_cast<std::size_t>(std::ranges::min_element(cards, {}, cost) - cards.begin());
}

}  // namespace

void StartPage::move_focus(const KeyPress& press) {
  const bool is_back = press.key == Key::Left || (press.key == Key::Tab && press.shift);
  const bool is_sideways = is_back || press.key == Key::Right || press.key == Key::Tab;
  is_entered_ = (press.key == Key::Enter || press.key == Key::Space) && !press.is_repeat;
  if (cards_.empty() || (!is_sideways && !is_entered_ && press.key != Key::Up && press.key != Key::Down))
    return;
  has_moved_focus_ = true;
  if (!focus_ || *focus_ >= cards_.size()) {
    focus_ = 0;
  } else if (is_sideways) {
    focus_ = (*focus_ + (is_back ? cards_.size() - 1 : 1)) % cards_.size();
  } else if (!is_entered_) {
    focus_ = card_beyond(cards_, *focus_, press.key == Key::Down ? 1 : -1);
  }
}

bool StartPage::card(const Rect& place, Control control, Painter& painter) {
  const Palette& palette = painter.palette();
  const bool has_focus = control.has_focus = focus_ == cards_.size();
  const Interaction use =
      interact(painter, "card", static_cast<int>(cards_.size()), place, std::move(control));
  cards_.push_back(place);
  if (use.hovered || has_focus) Painter::fill(place, painter.tint(Hue::Blue, 0.08), painter.px(10));
  Painter::outline(place, use.hovered || has_focus ? palette[Hue::Blue] : palette.border, painter.px(10));
  if (has_focus && has_moved_focus_) scroll_to_show(place.inset({0, -painter.px(48)}));
  return use.clicked || (has_focus && is_entered_);
}

void StartPage::show_welcome(Column& column, Painter& painter) {
  const Palette& palette = painter.palette();
  column.skip(18);
  const Rect head{column.cursor(), column.cursor() + vec2(column.width(), painter.px(40))};
  column.paragraph(words("Plumbline"), painter.font(26, Weight::Bold), palette[Hue::Ink]);
  column.paragraph(words(tr("Points, lines, planes and solids, with exact answers and their working.")),
                   painter.font(14), palette.prose);
  column.skip(12);
  {
    // The choice of audience stands beside the name, or under it.
    const float width = button_width(painter, tr("For school")) +
                        button_width(painter, tr("For programming")) + painter.px(12);
    const bool is_beside = column.width() > width + painter.px(560);
    Column beside(painter, {{head.max.x + painter.px(6) - width, head.min.y + painter.px(14)},
                            head.max + vec2(painter.px(6), 0)});
    Chips audience(is_beside ? beside : column, painter, "audience");
    audience.add(parts_.actions, action::kForSchool);
    audience.add(parts_.actions, action::kForProgramming);
    column.skip(6);
  }
  struct Start {
    ActionId action;
    Icon icon;
    std::string_view title;
    std::string_view detail;
  };
  constexpr std::array<Start, 3> kStarts{
      {{action::kNew, Icon::Plus, phrase("New scene"), phrase("Type, paste or build your own problem")},
       {action::kOpen, Icon::Folder, phrase("Open a file"), phrase("A scene, a mesh or a program's trace")},
       {action::kWorksheet, Icon::Sheet, phrase("Print a worksheet"),
        phrase("Problems from the lessons, with a key")}}};
  CardGrid grid(column, std::max(300.0F, column.width() / painter.scale() / 3 - kCardGap), painter);
  for (const auto& [id, icon, title, detail] : kStarts) {
    const Rect place = grid.next(painter.px(62));
    if (card(place, {Role::Button, tr(title), {}, false, id}, painter)) parts_.actions.perform(id);
    const vec2 middle(place.min.x + painter.px(31), place.centre().y);
    Painter::disc(middle, painter.px(18), id == action::kNew ? palette[Hue::Blue] : painter.tint(Hue::Blue));
    draw_icon(icon, icon_pen({middle, middle}, 17, id == action::kNew ? palette.panel : palette[Hue::Blue],
                             painter));
    const Rect room{{place.min.x + painter.px(60), place.min.y + painter.px(10)},
                    place.max - vec2(painter.px(6), painter.px(10))};
    painter.text({room.min, {room.max.x, middle.y}}, tr(title), painter.font(15, Weight::Bold),
                 palette[Hue::Ink]);
    const bool is_plain = id == action::kOpen && parts_.preferences.audience == Audience::School;
    painter.text({{room.min.x, middle.y}, room.max},
                 is_plain ? tr("A scene that was saved earlier") : tr(detail), painter.font(12.5F),
                 palette[Hue::Grey]);
  }
}

void StartPage::show_files(Column& column, Painter& painter) {
  const Palette& palette = painter.palette();
  CardGrid grid(column, 260, painter);
  bool has_title = false;
  const auto add = [&](const std::string& name, const std::string& detail, std::function<void()> open) {
    if (!std::exchange(has_title, true)) show_section_title(tr("Your scenes"), column, painter);
    const Rect place = grid.next(painter.px(52));
    if (card(place, {Role::ListRow, valid_utf8(name)}, painter)) parts_.edits.later(std::move(open));
    const Rect room = place.inset({painter.px(14), painter.px(7)});
    painter.text({room.min, {room.max.x, room.centre().y}}, valid_utf8(name), painter.font(14, Weight::Bold),
                 palette[Hue::Ink]);
    painter.text({{room.min.x, room.centre().y}, room.max}, valid_utf8(detail), painter.font(12),
                 palette[Hue::Grey]);
  };
  for (const ListedScene& listed : parts_.documents.listing()) {
    if (listed.file != nullptr)
      add(listed.file->name(), listed.file->has_unsaved_work() ? tr("Open, and not saved") : tr("Open scene"),
          [this, listed] { parts_.navigator.open(listed); });
  }
  for (const std::string& path : parts_.recent_files.paths()) {
    if (parts_.documents.find(path) == nullptr)
      add(file_name(path), tr("In {}", file_name(parent_folder(path))),
          [this, path] { parts_.navigator.open(path); });
  }
}

void StartPage::show_lesson(const Lesson& lesson, const Rect& place, Painter& painter) {
  const Palette& palette = painter.palette();
  if (card(place, {Role::ListRow, lesson.title.brief}, painter))
    parts_.edits.later([this, name = lesson.name] { parts_.navigator.open("lesson:" + name); });
  if (!ImGui::IsRectVisible(im(place.min), im(place.max))) return;
  const vec2 size = picture_size(place.size().x, painter);
  auto found = thumbnails_.find(lesson.name);
  if (found == thumbnails_.end() || !found->second.suits(size, palette))
    found = thumbnails_.insert_or_assign(lesson.name, thumbnail_of(lesson, size, painter)).first;
  const vec2 corner = place.min + painter.px(kCardPadding);
  found->second.draw(corner, painter);
  painter.draw(card_title(lesson, place.size().x, painter),
               corner + vec2(painter.px(3), size.y + painter.px(6)), palette[Hue::Ink]);

  const Score score = parts_.scores.of_lesson(lesson.name);
  if (score.tried <= 0) return;
  const Rect row{{corner.x + painter.px(3), place.max.y - painter.px(25)},
                 place.max - vec2(painter.px(10), painter.px(7))};
  const float taken = painter.text(row, tr("{} of {} right first time", score.right, score.tried),
                                   painter.font(11.5F), palette[Hue::Grey]);
  Rect bar{{row.min.x + taken + painter.px(8), row.centre().y - painter.px(2)},
           {row.max.x, row.centre().y + painter.px(2)}};
  if (bar.size().x <= 0) return;
  Painter::fill(bar, palette.border, painter.px(2));
  bar.max.x =
      std::lerp(bar.min.x, bar.max.x,
                std::clamp(static_cast<float>(score.right) / static_cast<float>(score.tried), 0.0F, 1.0F));
  Painter::fill(bar, palette[Hue::Green], painter.px(2));
}

void StartPage::show_topic(const Topic& topic, Column& column, Painter& painter) {
  show_section_title(tr(topic.title), column, painter);
  CardGrid grid(column, painter.is_for_touch ? 150 : 180, painter);
  std::vector<const Lesson*> lessons;
  float tallest_title = 0;
  bool has_scores = false;
  for (const Lesson& lesson : parts_.lessons.all()) {
    if (lesson.topic != &topic) continue;
    lessons.push_back(&lesson);
    tallest_title = std::max(tallest_title, card_title(lesson, grid.width(), painter).height);
    has_scores = has_scores || parts_.scores.of_lesson(lesson.name).tried > 0;
  }
  const float height =
      picture_size(grid.width(), painter).y + tallest_title + painter.px(has_scores ? 40 : 22);
  for (const Lesson* lesson : lessons) show_lesson(*lesson, grid.next(height), painter);
}

void StartPage::show(const Rect& area, const std::optional<KeyPress>& press, Painter& painter) {
  const Region region("start page", area, 0);
  const ControlGroup group(painter.controls(), Role::Panel, tr("Start page"), area);
  if (ImGui::IsWindowAppearing() && !focus_) ImGui::SetScrollY(0);
  has_moved_focus_ = is_entered_ = false;
  if (press && !press->ctrl && !press->alt) move_focus(*press);
  if (press && !press->ctrl && (press->key == Key::PageDown || press->key == Key::PageUp))
    ImGui::SetScrollY(ImGui::GetScrollY() + (press->key == Key::PageDown ? 0.8F : -0.8F) * area.size().y);
  cards_.clear();

  Column column(painter, std::max((area.size().x / painter.scale() - kPageWidth) / 2,
                                  painter.is_for_touch ? 16.0F : 32.0F));
  show_welcome(column, painter);
  show_files(column, painter);
  std::vector<const Topic*> topics;
  for (const Lesson& lesson : parts_.lessons.all()) {
    if (lesson.topic != nullptr && (topics.empty() || topics.back() != lesson.topic))
      topics.push_back(lesson.topic);
  }
  std::ranges::stable_partition(
      topics, [&](const Topic* topic) { return topic->audience == parts_.preferences.audience; });
  for (const Topic* topic : topics) show_topic(*topic, column, painter);
  if (kIsBrowser) {
    column.skip(12);
    column.paragraph(
        words(tr(
            "Everything here runs in your browser, and nothing is sent anywhere. Two things need the desktop "
            "program: hunt, which tests another program, and following a trace as it grows.")),
        painter.font(12.5F), painter.palette()[Hue::Grey]);
  }
  column.skip(20);
}

}  // namespace plumb
