#include "platform/events.h"

#include <algorithm>
#include <cfloat>
#include <iterator>
#include <utility>

#include "platform/event_source.h"
#include "platform/field_text.h"
#include "platform/imgui_versions.h"

namespace plumb {
namespace {

template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

/// Runs of these can share a pass. Anything else gets one to itself, which keeps the order of events.
bool merges(const Event& event) {
  return std::holds_alternative<PointerMove>(event) || std::holds_alternative<Wheel>(event) ||
         std::holds_alternative<Pinch>(event) || std::holds_alternative<WindowChange>(event);
}

const KeyChange* as_repeat(const Event& event) {
  const auto* key = std::get_if<KeyChange>(&event);
  return key != nullptr && key->is_down && key->press.is_repeat ? key : nullptr;
}

}  // namespace

Events::Events() { start_events(); }

void Events::wait(std::optional<std::chrono::milliseconds> timeout) const {
  if (!has_more()) wait_for_event(timeout);
}

void Events::poll() { std::ranges::move(take_events(), std::back_inserter(queue_)); }

void Events::drop_its_text() {
  if (!queue_.empty() && std::holds_alternative<TypedText>(queue_.front())) queue_.pop_front();
}

HeldKeys Events::held_keys() const {
  HeldKeys keys;
  for (const auto& [place, key] : held_) keys.down.insert(key.label);
  for (const Event& event : queue_) {
    if (const auto* key = std::get_if<KeyChange>(&event); key != nullptr && !key->is_down)
      keys.releasing.insert(key->label);
  }
  return keys;
}

void Events::end_gestures() {
  for (auto& [place, key] : held_) key.may_repeat = false;
  drops_further_clicks_ = true;
}

bool Events::is_left_over(const Event& event) const {
  if (const auto* click = std::get_if<PointerButton>(&event))
    return click->is_down && drops_further_clicks_ && click->clicks > 1;
  const KeyChange* repeat = as_repeat(event);
  const auto held = repeat != nullptr ? held_.find(repeat->place) : held_.end();
  return held != held_.end() && !held->second.may_repeat;
}

Input Events::feed(float pixels_per_unit) {
  Input input;
  wheel_ = {0, 0};
  while (!queue_.empty()) {
    if (is_left_over(queue_.front())) {
      queue_.pop_front();
      drop_its_text();
      continue;
    }
    // ImGui sees a press only after a release. None comes before a repeat, and under X11 SDL takes any press
    // within 2 ms of the same key's release for one.
    const KeyChange* repeat = has_lifted_key_ ? nullptr : as_repeat(queue_.front());
    has_lifted_key_ = repeat != nullptr;
    if (repeat != nullptr) {
      imgui_key(repeat->label, false);
      break;
    }
    const Event event = std::move(queue_.front());
    queue_.pop_front();
    apply(event, pixels_per_unit, input);
    if (!merges(event) || queue_.empty() || queue_.front().index() != event.index()) break;
  }
  const glm::vec2 at = mouse_.value_or(glm::vec2(-FLT_MAX));
  imgui_mouse({at.x, at.y}, buttons_, {wheel_.x, wheel_.y});
  return input;
}

void Events::apply_key(const KeyChange& key, Input& input) {
  imgui_modifiers(key.held);
  imgui_key(key.label, key.is_down);
  if (key.is_down) {
    held_[key.place] = {key.label};
    input.press = key.press;
  } else {
    held_.erase(key.place);
  }
}

void Events::apply(const Event& event, float pixels_per_unit, Input& input) {
  const auto click = [&](const PointerButton& change) {
    buttons_.at(change.button) = change.is_down;
    drops_further_clicks_ = drops_further_clicks_ && !change.is_down;
    mouse_ = pixels_per_unit * change.at;
  };
  const auto pinch = [&](const Pinch& more) {
    const Pinch before = input.pinch.value_or(Pinch{});
    input.pinch = {pixels_per_unit * more.middle, before.shift + pixels_per_unit * more.shift,
                   before.spread * more.spread};
    buttons_ = {};
    mouse_.reset();
  };
  std::visit(Overloaded{[](const Modifiers& held) { imgui_modifiers(held); },
                        [&](const KeyChange& key) { apply_key(key, input); },
                        [](const TypedText& typed) {
                          ImGui::GetIO().AddInputCharactersUTF8(to_field_text(typed.text).c_str());
                        },
                        [&](const PointerMove& move) {
                          mouse_ = pixels_per_unit * move.at;
                          has_finger_ = move.is_finger;
                        },
                        click,
                        [&](PointerLeave) {
                          if (buttons_ == std::array<bool, 3>{}) mouse_.reset();
                        },
                        [&](const Wheel& wheel) { wheel_ += wheel.turn; }, pinch,
                        [&](const Swipe& swipe) {
                          input.swipe = {pixels_per_unit * swipe.from, pixels_per_unit * swipe.down};
                        },
                        [&](const Drop& drop) { input.drop = drop; },
                        [&](const ControlRequest& request) { input.request = request; },
                        [&](const FieldEdit& edit) { input.field_edit = edit; },
                        [&](CloseRequest) { input.close_requested = true; }, [](WindowChange) {}},
             event);
}

}  // namespace plumb
