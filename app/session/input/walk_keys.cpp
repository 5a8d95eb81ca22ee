#include "session/input/walk_keys.h"

#include <algorithm>
#include <array>

#include "interact/walking.h"

namespace plumb {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

struct Binding {
  SDL_Keycode key;
  dvec2 walk;
  dvec2 turn;
};

/// What one tap does.
constexpr double kPace = 0.125;
constexpr double kTurn = 5;
constexpr std::array<Binding, 10> kBindings{{{SDLK_w, {kPace, 0}, {0, 0}},
                                             {SDLK_UP, {kPace, 0}, {0, 0}},
                                             {SDLK_s, {-kPace, 0}, {0, 0}},
                                             {SDLK_DOWN, {-kPace, 0}, {0, 0}},
                                             {SDLK_a, {0, -kPace}, {0, 0}},
                                             {SDLK_d, {0, kPace}, {0, 0}},
                                             {SDLK_LEFT, {0, 0}, {kTurn, 0}},
                                             {SDLK_RIGHT, {0, 0}, {-kTurn, 0}},
                                             {SDLK_PAGEUP, {0, 0}, {0, -kTurn}},
                                             {SDLK_PAGEDOWN, {0, 0}, {0, kTurn}}}};
constexpr std::chrono::duration<double> kTapWorth = 55ms;
constexpr auto kHoldAfter = 130ms;
constexpr double kRunning = 4;

void act(Workspace& workspace, dvec2 walk, dvec2 turn, bool runs) {
  walk.y *= workspace.camera_goal().handedness();
  turn.x *= workspace.camera_goal().handedness();
  workspace.later([&workspace, walk, turn, runs] {
    if (!workspace.walking) return;
    if (turn != dvec2(0)) turn_by(workspace.document().edit(), turn);
    if (walk == dvec2(0)) return;
    const WalkReport report = walk_by(workspace.document().edit(), (runs ? kRunning : 1) * walk);
    workspace.walking->obstacle = report.obstacle;
    if (!report.gap.empty()) workspace.walking->gap = report.gap;
  });
}

}  // namespace

bool WalkKeys::take(const KeyPress& press, Workspace& workspace) {
  const auto* binding = std::ranges::find(kBindings, press.key, &Binding::key);
  if (!workspace.walking || press.ctrl || press.alt || binding == kBindings.end()) return false;
  if (press.is_repeat) return true;
  held_[press.key] = Clock::now() + kHoldAfter;
  act(workspace, binding->walk, binding->turn, press.shift);
  return true;
}

void WalkKeys::advance(const Events& events, Workspace& workspace) {
  if (held_.empty()) return;
  std::erase_if(held_, [&](const auto& key) { return !events.is_held(key.first) || !workspace.walking; });
  if (held_.empty()) workspace.later([&workspace] { workspace.document().commit(); });
  const Clock::time_point now = Clock::now();
  dvec2 walk(0);
  dvec2 turn(0);
  for (auto& [key, since] : held_) {
    if (now < since + 8ms || events.will_release(key)) continue;
    const double taps = std::min((now - std::exchange(since, now)) / kTapWorth, 3.0);
    const auto* binding = std::ranges::find(kBindings, key, &Binding::key);
    walk += taps * binding->walk;
    turn += taps * binding->turn;
  }
  act(workspace, walk, turn, events.is_held(SDLK_LSHIFT) || events.is_held(SDLK_RSHIFT));
}

}  // namespace plumb
