#include "platform/event_source.h"

#include <nlohmann/json.hpp>
#include <utility>

#include "platform/browser/page.h"
#include "platform/ime.h"

namespace plumb {
namespace {

std::vector<Event> page_events;

glm::vec2 vec_at(const nlohmann::json& event, const char* key) {
  return {event.at(key).at(0).get<float>(), event.at(key).at(1).get<float>()};
}

/// The page names a key as a shortcut's text does.
Key key_named(const std::string& name) {
  for (int index = 0; index < static_cast<int>(Key::Shift); ++index) {
    if (shortcut_text({static_cast<Key>(index)}) == name) return static_cast<Key>(index);
  }
  if (name == "Shift") return Key::Shift;
  return name == "Modifier" ? Key::OtherModifier : Key::Other;
}

Event event_of(const nlohmann::json& event) {
  const std::string type = event.at("type");
  if (type == "move") return PointerMove{vec_at(event, "at"), event.at("finger")};
  if (type == "button")
    return PointerButton{vec_at(event, "at"), event.at("button"), event.at("down"), event.at("clicks")};
  if (type == "leave") return PointerLeave{};
  if (type == "wheel") return Wheel{vec_at(event, "turn")};
  if (type == "swipe") return Swipe{vec_at(event, "from"), event.at("down")};
  if (type == "pinch") return Pinch{vec_at(event, "middle"), vec_at(event, "shift"), event.at("spread")};
  if (type == "modifiers") return Modifiers{event.at("ctrl"), event.at("shift")};
  if (type == "text") return Drop{false, event.at("text")};
  if (type == "control") return ControlRequest{event.at("request"), event.at("id")};
  if (type == "edit")
    return FieldEdit{event.at("text"), event.at("begin"), event.at("end"), event.at("scroll")};
  if (type != "key") return WindowChange{};
  const KeyPress press = key_press_of(event);
  return KeyChange{event.at("place"), press.key, event.at("down"), {press.ctrl, press.shift}, press};
}

}  // namespace

KeyPress key_press_of(const nlohmann::json& event) {
  return {key_named(event.at("key")), event.at("ctrl"), event.at("shift"), event.at("alt"),
          event.at("repeat")};
}

void queue_page_event(const nlohmann::json& event) { page_events.push_back(event_of(event)); }

void start_events() {}

void wait_for_event(std::optional<std::chrono::milliseconds> /*timeout*/) {}

std::vector<Event> take_events() { return std::exchange(page_events, {}); }

const Composition& composition() {
  static const Composition kNone;
  return kNone;
}

void enable_ime(bool /*has_field*/) {}

void place_ime(glm::ivec2 /*top*/, int /*height*/) {}

}  // namespace plumb
