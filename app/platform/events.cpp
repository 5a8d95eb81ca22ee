#include "platform/events.h"

#include <SDL.h>

#include <algorithm>
#include <cfloat>

#include "platform/ime.h"
#include "platform/imgui_versions.h"

namespace plumb {
namespace {

bool matters(const SDL_Event& event) {
  constexpr std::array kTypes{SDL_QUIT,       SDL_WINDOWEVENT, SDL_KEYDOWN,         SDL_KEYUP,
                              SDL_TEXTINPUT,  SDL_MOUSEMOTION, SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP,
                              SDL_MOUSEWHEEL, SDL_DROPFILE,    SDL_DROPTEXT};
  return is_composition(event) || std::ranges::find(kTypes, event.type) != kTypes.end();
}

/// Runs of these can share a pass. Anything else gets one to itself, which keeps the order of events.
bool merges(const SDL_Event& event) {
  return event.type == SDL_MOUSEMOTION || event.type == SDL_MOUSEWHEEL || event.type == SDL_WINDOWEVENT;
}

SDL_Keycode key_of(const SDL_KeyboardEvent& event) {
  return event.keysym.sym == SDLK_KP_ENTER ? SDLK_RETURN : event.keysym.sym;
}

}  // namespace

void Events::collect(std::optional<std::chrono::milliseconds> patience) {
  if (queue_.empty()) enable_ime(imgui_has_field());
  if (imgui_has_field()) {
    // A clicked candidate, or a late answer to a key, arrives by D-Bus, which does not wake SDL.
    const std::chrono::milliseconds look(composition().text.empty() ? 200 : 30);
    patience = std::min(patience.value_or(look), look);
  }
  SDL_Event event;
  for (int wait = patience ? static_cast<int>(patience->count()) : -1;
       SDL_WaitEventTimeout(&event, queue_.empty() ? wait : 0) != 0; wait = 0) {
    if (matters(event)) queue_.push_back(event);
  }
}

bool Events::will_release(SDL_Keycode key) const {
  return std::ranges::any_of(
      queue_, [&](const SDL_Event& event) { return event.type == SDL_KEYUP && event.key.keysym.sym == key; });
}

Input Events::feed(float pixels_per_unit) {
  Input input;
  wheel_ = {0, 0};
  while (!queue_.empty()) {
    const SDL_Event event = queue_.front();
    // ImGui sees a press only after a release. SDL sends none before a repeat, and under X11 it takes any
    // press within 2 ms of the same key's release for one.
    has_lifted_key_ = event.type == SDL_KEYDOWN && event.key.repeat != 0 && !has_lifted_key_;
    if (has_lifted_key_) {
      imgui_key(key_of(event.key), false);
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
  const bool down = event.state == SDL_PRESSED;
  const unsigned modifiers = event.keysym.mod;
  const SDL_Keycode key = key_of(event);
  imgui_modifiers(modifiers);
  imgui_key(key, down);
  if (!down) {
    held_.erase(key);
    return;
  }
  held_.insert(key);
  input.press = {key, (modifiers & KMOD_CTRL) != 0, (modifiers & KMOD_SHIFT) != 0,
                 (modifiers & KMOD_LALT) != 0, event.repeat != 0};
}

void Events::apply(const SDL_Event& event, float pixels_per_unit, Input& input) {
  switch (event.type) {
    case SDL_QUIT: input.close_requested = true; break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: apply_key(event.key, input); break;
    case SDL_TEXTINPUT: ImGui::GetIO().AddInputCharactersUTF8(event.text.text); break;
    case SDL_MOUSEMOTION: mouse_ = pixels_per_unit * glm::vec2(event.motion.x, event.motion.y); break;
    case SDL_MOUSEWHEEL: wheel_ += glm::vec2(-event.wheel.preciseX, event.wheel.preciseY); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
      constexpr std::array<Uint8, 3> kOrder{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
      for (std::size_t i = 0; i < kOrder.size(); ++i) {
        if (kOrder[i] == event.button.button) buttons_[i] = event.button.state == SDL_PRESSED;
      }
      mouse_ = pixels_per_unit * glm::vec2(event.button.x, event.button.y);
      break;
    }
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
      (event.type == SDL_DROPFILE ? input.dropped_file : input.dropped_text) = event.drop.file;
      SDL_free(event.drop.file);
      break;
    default:
      if (event.window.event == SDL_WINDOWEVENT_LEAVE && buttons_ == std::array<bool, 3>{}) mouse_.reset();
  }
}

}  // namespace plumb
