#include "ui/widgets/reading_chips.h"

#include "text/utf8.h"

namespace plumb {

const Reading* reading_chips(std::span<const Reading> readings, int place, Column& column, Painter& painter) {
  const Reading* chosen = nullptr;
  ImGui::PushID(place);
  Chips chips(column, painter, "reading");
  for (const Reading& reading : readings) {
    if (chips.add(valid_utf8(reading.label))) chosen = &reading;
  }
  ImGui::PopID();
  if (!readings.empty()) column.skip(8);
  return chosen;
}

}  // namespace plumb
