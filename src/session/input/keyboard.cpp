#include "session/input/keyboard.h"

#include <algorithm>

#include "session/input/arrow_keys.h"
#include "session/session.h"

namespace plumb {
namespace {

/// With no index, the one after the current one.
void choose_preset(std::optional<std::size_t> index, Document& document, SceneEditor& editor) {
  const std::vector<PresetChoice>& presets = document.derived().page.presets;
  if (presets.empty() || document.study.practice) return;
  const auto current = std::ranges::find_if(presets.rbegin(), presets.rend(), &PresetChoice::is_current);
  const std::size_t chosen =
      index.value_or(static_cast<std::size_t>(presets.rend() - current) % presets.size());
  if (chosen < presets.size()) editor.apply_preset(presets[chosen].statement);
}

void press_with_ctrl(const KeyPress& press, Session& session) {
  if (const std::optional<std::size_t> index = index_of_digit(press.key); index && !press.is_repeat)
    session.edits.later([&session, offer = *index] { session.object_editor.keep_offer(offer); });
  if (press.key == Key::Y) session.actions.perform(action::kRedo);
  if (press.key == Key::Plus || press.key == Key::Equals) session.actions.perform(action::kLargerInterface);
  press_arrow(press, session.document(), session.camera);
}

/// Ends one thing at each press.
void press_escape(Session& session) {
  Document& document = session.document();
  if (session.mode.is<PendingProblem>()) {
    session.exercises.cancel_posing();
  } else if (session.navigator.loading() || session.navigator.solving()) {
    session.navigator.cancel_loading();
  } else if (document.study.practice && !document.selection.last()) {
    session.edits.later([&session] { session.navigator.back_to_lesson(); });
  } else {
    session.camera.stop_walking();
    if (session.mode.is<Selecting>() || session.mode.is<Measuring>()) document.selection.clear();
    session.mode.finish();
  }
}

}  // namespace

void handle_key(const KeyPress& press, Session& session) {
  if (session.walk_keys.take(press) || session.slideshow.take_key(press, session.edits)) return;
  if (press.alt || press.key == Key::None || (press.key == Key::Escape && press.is_repeat)) return;
  Document& document = session.document();
  const Action* found = session.actions.for_key(press);
  if (session.navigator.is_on_start_page()) {
    // Its arrows, Tab and Enter are its own.
    if (press.key == Key::Escape) session.navigator.leave_start_page();
    if (found == nullptr || (needs_scene(found->id) && !press.ctrl && !is_function_key(press.key))) return;
  }
  if (found != nullptr) {
    if (!press.is_repeat || found->shortcut.is_repeat) session.actions.perform(found->id);
  } else if (press.ctrl) {
    press_with_ctrl(press, session);
  } else if (press.key == Key::Equals) {  // It shares its key with the plus sign.
    session.actions.perform(action::kRaiseCutaway);
  } else if (press.key == Key::Tab) {
    const Styles& styles = document.derived().styles;
    document.selection.step(press.shift, [&](std::size_t at) { return styles.is_listed(at); });
  } else if (press.key == Key::Space) {
    document.selection.keep_last();
  } else if (press.key == Key::Escape) {
    press_escape(session);
  } else if (index_of_digit(press.key) || press.key == Key::P) {
    choose_preset(index_of_digit(press.key), document, session.scene_editor);
  } else {
    press_arrow(press, document, session.camera);
  }
}

}  // namespace plumb
