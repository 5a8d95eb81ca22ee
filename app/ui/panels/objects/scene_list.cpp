#include "ui/panels/objects/scene_list.h"

#include <algorithm>

#include "text/language.h"
#include "ui/widgets/buttons.h"

namespace plumb {

std::string SceneList::title() const {
  const bool has_files = std::ranges::any_of(
      parts_.documents.all(), [](const auto& document) { return document->source().lesson.empty(); });
  return has_files ? tr("SCENES AND LESSONS") : tr("LESSONS");
}

float SceneList::show(vec2 corner, vec2 room, Painter& painter) {
  const std::vector<ListedScene> listing = parts_.documents.listing();
  const float row_height = painter.px(26);
  const float rows = std::min(static_cast<float>(listing.size()), std::floor(room.y / row_height));
  const Rect area{corner, corner + vec2(room.x, row_height * rows)};
  const Region region("scenes", area, 0);
  const ControlGroup group(painter.controls(), Role::Panel, title(), area);
  Column column(painter, 9);
  const std::uint64_t current = parts_.documents.lesson().id();
  int index = 0;
  for (const ListedScene& listed : listing) {
    const Rect place = column.take(row_height);
    const std::string label = listed.file != nullptr
                                  ? listed.file->name() + (listed.file->has_unsaved_work() ? " •" : "")
                                  : listed.lesson->title.brief;
    if (listed.is_current && std::exchange(scrolled_to_, current) != current) scroll_to_show(place);
    if (list_row(painter, "scene", index++, place, label, listed.is_current))
      parts_.edits.later([this, listed] { parts_.navigator.open(listed); });
    const Score score = listed.file != nullptr ? Score{} : parts_.scores.of_lesson(listed.lesson->name);
    if (score.tried == 0) continue;
    const float taken = painter.width(label, painter.font(14, Weight::Bold)) + painter.px(14);
    painter.text({place.min + vec2(taken, 0), place.max - vec2(painter.px(8), 0)},
                 fmt::format("{}/{}", score.right, score.tried), painter.font(11.5F),
                 painter.palette()[Hue::Grey], 1);
  }
  return area.max.y;
}

}  // namespace plumb
