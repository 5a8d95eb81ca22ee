#include "session/input/walk_keys.h"

#include <algorithm>
#include <array>
#include <utility>

#include "interact/walking.h"

namespace plumb {
namespace {

using namespace std::chrono_literals;

struct WalkBinding {
  Key key;
  dvec2 walk;
  dvec2 turn;
};

/// What one tap does.
constexpr double kPace = 0.125;
constexpr double kTurn = 5;
constexpr std::array<WalkBinding, 10> kWalkBindings{{{Key::W, {kPace, 0}, {0, 0}},
                                                     {Key::Up, {kPace, 0}, {0, 0}},
                                                     {Key::S, {-kPace, 0}, {0, 0}},
                                                     {Key::Down, {-kPace, 0}, {0, 0}},
                                                     {Key::A, {0, -kPace}, {0, 0}},
                                                     {Key::D, {0, kPace}, {0, 0}},
                                                     {Key::Left, {0, 0}, {kTurn, 0}},
                                                     {Key::Right, {0, 0}, {-kTurn, 0}},
                                                     {Key::PageUp, {0, 0}, {0, -kTurn}},
                                                     {Key::PageDown, {0, 0}, {0, kTurn}}}};
constexpr std::chrono::duration<double> kTapWorth = 55ms;
constexpr auto kHoldAfter = 130ms;
constexpr double kRunning = 4;

const WalkBinding* binding_of(Key key) {
  for (const WalkBinding& binding : kWalkBindings) {
    if (binding.key == key) return &binding;
  }
  return nullptr;
}

}  // namespace

void WalkKeys::move(dvec2 walk, dvec2 turn, bool runs) {
  walk.y *= camera_.goal().handedness();
  turn.x *= camera_.goal().handedness();
  edits_.later([this, walk, turn, runs] {
    Walking* walking = camera_.walking();
    if (walking == nullptr) return;
    if (turn != dvec2(0)) turn_by(documents_.current().edit(), turn);
    if (walk == dvec2(0)) return;
    const WalkReport report = walk_by(documents_.current().edit(), (runs ? kRunning : 1) * walk);
    walking->obstacle = report.obstacle;
    if (!report.gap.empty()) walking->gap = report.gap;
  });
}

bool WalkKeys::take(const KeyPress& press) {
  const WalkBinding* binding = binding_of(press.key);
  if (!camera_.is_walking() || press.ctrl || press.alt || binding == nullptr) return false;
  if (press.is_repeat) return true;
  held_[press.key] = std::chrono::steady_clock::now() + kHoldAfter;
  move(binding->walk, binding->turn, press.shift);
  return true;
}

void WalkKeys::hold_by_finger(Key key) {
  if (std::exchange(under_finger_, key) != key) take({key});
}

void WalkKeys::advance(const HeldKeys& keys) {
  if (held_.empty()) return;
  std::erase_if(held_, [&](const auto& key) {
    return (!keys.down.contains(key.first) && key.first != under_finger_) || !camera_.is_walking();
  });
  if (held_.empty()) edits_.later([this] { documents_.current().commit(); });
  const auto now = std::chrono::steady_clock::now();
  dvec2 walk(0);
  dvec2 turn(0);
  for (auto& [key, since] : held_) {
    if (now < since + 8ms || keys.releasing.contains(key)) continue;
    const double taps = std::min((now - std::exchange(since, now)) / kTapWorth, 3.0);
    walk += taps * binding_of(key)->walk;
    turn += taps * binding_of(key)->turn;
  }
  move(walk, turn, keys.down.contains(Key::Shift));
}

}  // namespace plumb
