#include "ui/shell/screen_report.h"

#include <nlohmann/json.hpp>

namespace plumb {

std::string screen_report(const Screen& screen, Workspace& workspace) {
  const auto& [frame, picture_area, picture, texts] = screen;
  using Json = nlohmann::json;
  const auto box = [](const Rect& r) { return Json::array({r.min.x, r.min.y, r.max.x, r.max.y}); };
  Document& document = workspace.document();
  Json report = {{"frame", frame},
                 {"picture", box(picture_area)},
                 {"scene", document.scene().text()},
                 {"easing", workspace.is_easing() || (picture.backdrop && !picture.backdrop->is_lasting)},
                 {"texts", Json::array()},
                 {"labels", Json::array()},
                 {"handles", Json::array()}};
  for (const ShownText& shown : texts)
    report["texts"].push_back({{"text", shown.text}, {"box", box(shown.place)}});
  for (const Caption& caption : picture.captions) report["labels"].push_back(caption.text);
  const Lens lens(workspace.camera(), workspace.view_size);
  for (const Handle& handle : document.handles()) {
    if (const std::optional<dvec2> at = lens.pixel_of(as_seen(handle, lens).at)) {
      report["handles"].push_back({{"object", document.scene().objects()[handle.object].name},
                                   {"at", {picture_area.min.x + at->x, picture_area.min.y + at->y}}});
    }
  }
  return report.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace plumb
