#include "platform/events.h"

#include <SDL.h>

#include <algorithm>
#include <cfloat>
#include <utility>

#include "platform/field_text.h"
#include "platform/ime.h"
#include "platform/imgui_versions.h"
#include "platform/key_layout.h"

namespace plumb {
namespace {

bool matters(const SDL_Event& event) {
  constexpr std::array kTypes{SDL_QUIT,       SDL_WINDOWEVENT, SDL_KEYDOWN,         SDL_KEYUP,
                              SDL_TEXTINPUT,  SDL_MOUSEMOTION, SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP,
                              SDL_MOUSEWHEEL, SDL_DROPFILE,    SDL_DROPTEXT,        SDL_DROPCOMPLETE};
  return is_composition(event) || std::ranges::find(kTypes, event.type) != kTypes.end();
}

/// Runs of these can share a pass. Anything else gets one to itself, which keeps the order of events.
bool merges(const SDL_Event& event) {
  return event.type == SDL_MOUSEMOTION || event.type == SDL_MOUSEWHEEL || event.type == SDL_WINDOWEVENT ||
         event.type == SDL_DROPTEXT;
}

}  // namespace

void Events::wait(std::optional<std::chrono::milliseconds> timeout) {
  if (has_more()) return;
  if (imgui_has_field()) {
    // A clicked candidate, or a late answer to a key, arrives by D-Bus, which does not wake SDL.
    const std::chrono::milliseconds look(composition().text.empty() ? 200 : 30);
    timeout = std::min(timeout.value_or(look), look);
  }
  SDL_Event event;
  if (SDL_WaitEventTimeout(&event, timeout ? static_cast<int>(timeout->count()) : -1) != 0 && matters(event))
    queue_.push_back(event);
}

void Events::poll() {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (matters(event)) queue_.push_back(event);
  }
}

HeldKeys Events::held_keys() const {
  HeldKeys keys;
  for (const auto& [place, key] : held_) keys.down.insert(key_of(key.label));
  for (const SDL_Event& event : queue_) {
    if (event.type == SDL_KEYUP) keys.releasing.insert(key_of(label_of(event.key.keysym)));
  }
  return keys;
}

void Events::end_gestures() {
  for (auto& [place, key] : held_) key.may_repeat = false;
  drops_further_clicks_ = true;
}

bool Events::is_left_over(const SDL_Event& event) const {
  if (event.type == SDL_MOUSEBUTTONDOWN) return drops_further_clicks_ && event.button.clicks > 1;
  if (event.type != SDL_KEYDOWN || event.key.repeat == 0) return false;
  const auto held = held_.find(event.key.keysym.scancode);
  return held != held_.end() && !held->second.may_repeat;
}

Input Events::feed(float pixels_per_unit) {
  Input input;
  wheel_ = {0, 0};
  while (!queue_.empty()) {
    const SDL_Event event = queue_.front();
    if (is_left_over(event)) {
      queue_.pop_front();
      drop_its_text();
      continue;
    }
    // ImGui sees a press only after a release. SDL sends none before a repeat, and under X11 it takes any
    // press within 2 ms of the same key's release for one.
    has_lifted_key_ = event.type == SDL_KEYDOWN && event.key.repeat != 0 && !has_lifted_key_;
    if (has_lifted_key_) {
      imgui_key(label_of(event.key.keysym), false);
      break;
    }
    queue_.pop_front();
    if (!ime_takes(event)) apply(event, pixels_per_unit, input);
    if (!merges(event) || queue_.empty() || queue_.front().type != event.type) break;
  }
  const glm::vec2 at = mouse_.value_or(glm::vec2(-FLT_MAX));
  imgui_mouse({at.x, at.y}, buttons_, {wheel_.x, wheel_.y});
  return input;
}

void Events::apply_key(const SDL_KeyboardEvent& event, Input& input) {
  const unsigned modifiers = event.keysym.mod;
  imgui_modifiers(modifiers);
  const auto before = held_.find(event.keysym.scancode);
  const bool was_held = before != held_.end();
  HeldKey key = was_held ? before->second : HeldKey{};
  if (was_held) held_.erase(before);
  if (event.state != SDL_PRESSED) {
    imgui_key(was_held ? key.label : label_of(event.keysym), false);
    return;
  }
  // With no field open, only the first press of a key comes with its text.
  const bool has_text = !queue_.empty() && queue_.front().type == SDL_TEXTINPUT;
  if (!was_held || event.repeat == 0 || has_text)
    key = {label_of(event.keysym), sign_of(event.keysym, has_text ? queue_.front().text.text : ""), true};
  held_[event.keysym.scancode] = key;
  imgui_key(key.label, true);
  const unsigned spent = key.sign ? KMOD_SHIFT | KMOD_RALT | KMOD_MODE : KMOD_NONE;
  const auto has = [&](unsigned modifier) { return (modifiers & modifier & ~spent) != 0; };
  input.press = {key_of(key.sign.value_or(key.label)), has(KMOD_CTRL), has(KMOD_SHIFT),
                 has(KMOD_ALT | KMOD_MODE), event.repeat != 0};
}

/// SDL gives dropped text a line at a time.
void Events::apply_drop(const SDL_DropEvent& event, Input& input) {
  if (event.type == SDL_DROPFILE) {
    input.drop = {true, event.file};
  } else if (event.type == SDL_DROPTEXT) {
    if (dropped_lines_) *dropped_lines_ += '\n';
    (dropped_lines_ ? *dropped_lines_ : dropped_lines_.emplace()) += event.file;
  } else if (std::optional<std::string> text = std::exchange(dropped_lines_, std::nullopt)) {
    input.drop = {false, std::move(*text)};
  }
  // On top of SDL 3, the closing event's pointer is not null, and points to nothing.
  if (event.type != SDL_DROPCOMPLETE) SDL_free(event.file);
}

void Events::apply(const SDL_Event& event, float pixels_per_unit, Input& input) {
  switch (event.type) {
    case SDL_QUIT: input.close_requested = true; break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: apply_key(event.key, input); break;
    case SDL_TEXTINPUT: ImGui::GetIO().AddInputCharactersUTF8(to_field_text(event.text.text).c_str()); break;
    case SDL_MOUSEMOTION: mouse_ = pixels_per_unit * glm::vec2(event.motion.x, event.motion.y); break;
    case SDL_MOUSEWHEEL: wheel_ += glm::vec2(-event.wheel.preciseX, event.wheel.preciseY); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
      constexpr std::array<Uint8, 3> kOrder{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
      for (std::size_t i = 0; i < kOrder.size(); ++i) {
        if (kOrder[i] == event.button.button) buttons_[i] = event.button.state == SDL_PRESSED;
      }
      drops_further_clicks_ = drops_further_clicks_ && event.type == SDL_MOUSEBUTTONUP;
      mouse_ = pixels_per_unit * glm::vec2(event.button.x, event.button.y);
      break;
    }
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
    case SDL_DROPCOMPLETE: apply_drop(event.drop, input); break;
    default:
      if (event.window.event == SDL_WINDOWEVENT_LEAVE && buttons_ == std::array<bool, 3>{}) mouse_.reset();
  }
}

}  // namespace plumb
