#include "ui/shell/main_window.h"

#include <imgui_internal.h>

#include <algorithm>

#include "figure_file.h"
#include "scene/syntax/statement_parser.h"
#include "session/editing/object_editor.h"
#include "session/input/keyboard.h"
#include "session/trace/playback.h"
#include "session/trace/trace_control.h"
#include "text/language.h"
#include "text/utf8.h"
#include "ui/panels/right/right_panel.h"
#include "ui/panels/timeline.h"
#include "ui/shell/ime_composition.h"
#include "ui/shell/slide.h"
#include "ui/shell/top_bar.h"
#include "ui/viewport/gizmo.h"

namespace plumb {
namespace {

using namespace std::chrono_literals;

/// Whether a key is the window's although a text field has the keyboard. With nothing typed in the input bar
/// yet, so is any shortcut that types nothing.
bool leaves_field(const KeyPress& press, const Workspace& workspace) {
  if (!ImGui::GetIO().WantTextInput) return false;
  if (press.key >= SDLK_F1 && press.key <= SDLK_F12) return true;
  if (!press.ctrl || press.alt || (press.key >= SDLK_LCTRL && press.key <= SDLK_RGUI)) return false;
  if (press.key == SDLK_v && workspace.entry_is_blank) {
    // One scene line is pasted into the bar, to be edited.
    const std::string_view text = ImGui::GetClipboardText();
    return text.find_first_of("\r\n") < text.find_last_not_of("\r\n") ||
           parse_line(text.substr(0, text.find_first_of("\r\n"))).error;
  }
  return workspace.entry_is_blank || press.key == SDLK_s || press.key == SDLK_q || press.key == SDLK_o ||
         press.key == SDLK_n;
}

/// Such a field must give up the keyboard before the scene changes, since ImGui has its own copy of the text.
bool holds_unentered_text(const Workspace& workspace) {
  return workspace.is_typing_number || (workspace.is_typing && !workspace.entry_is_blank);
}

/// Reads what the first frame's text needs. If the language has no font, it turns to English, and says why.
std::string prepare_text() {
  list_system_fonts();
  std::string missing_font = missing_font_message(language());
  if (!missing_font.empty()) set_language(Language::English);
  lessons();
  return missing_font;
}

/// An option is for this run alone, so it is applied before anything looks for changes to store.
const Preferences& with_options(Preferences& preferences, const DisplayOptions& display) {
  preferences.theme = display.theme.value_or(preferences.theme);
  preferences.left_handed = preferences.left_handed || display.is_left_handed;
  return preferences;
}

}  // namespace

MainWindow::MainWindow(std::vector<Source> sources, const DisplayOptions& display)
    : window_(display.size, [this] { missing_font_ = prepare_text(); }),
      renderer_(GlWindow::loader(), fonts_),
      interface_(renderer_, fonts_),
      workspace_(std::move(sources)),
      periodic_tasks_(with_options(workspace_.preferences, display)),
      chosen_scale_(display.scale),
      has_chosen_size_(display.size.has_value()) {
  workspace_.export_figure = [this](const std::string& path, dvec2 size) { export_figure(path, size); };
  if (!missing_font_.empty()) {
    for (const std::unique_ptr<Document>& document : workspace_.documents()) document->retranslate();
    workspace_.message = {missing_font_, true};
  }
  if (display.presents) workspace_.presenting.emplace();
  if (display.presents || workspace_.documents().size() > 1) {
    for (const std::unique_ptr<Document>& document : workspace_.documents())
      workspace_.slides.push_back(document.get());
  }
}

void MainWindow::step() {
  for (bool is_due = false; !is_due;) {
    events_.collect(timeout());
    const bool looks_better = backdrops_.improve(renderer_);
    is_due = periodic_tasks_.run(workspace_, is_busy()) || looks_better || needs_frame_ || is_walking_ ||
             events_.has_more();
  }
  walk_keys_.advance(events_, workspace_);
  // ImGui takes further passes to size a menu, move the focus or scroll, and lighting an object takes one.
  constexpr int kSettlingPasses = 3;
  bool has_waited = false;
  for (int settling = 0; settling <= kSettlingPasses && is_open(); ++settling) {
    const bool was_dragging = viewport_.is_dragging();
    pass();
    // A frame of a trace that is read at once is shown with the event that asked for it.
    const bool has_new_frame = settling == 0 && !events_.has_more() && !workspace_.has_pending() &&
                               !std::exchange(has_waited, true) &&
                               follow_trace(workspace_, frames_ == 0 ? 150ms : 12ms);
    if (events_.has_more() || workspace_.has_pending() || has_new_frame) {
      settling = -1;
    } else if ((was_dragging && viewport_.is_dragging()) || is_walking_) {
      break;
    }
  }
  is_walking_ = walk_keys_.is_held();
  needs_frame_ = needs_frame_ && !window_.is_minimised();
  if (is_open() && !window_.is_minimised()) draw();
  needs_frame_ = (!workspace_.player && periodic_tasks_.run(workspace_, is_busy())) || needs_frame_;
}

std::optional<std::chrono::milliseconds> MainWindow::timeout() const {
  if (needs_frame_) return 0ms;
  if (is_walking_) return 2ms;
  const std::optional<std::chrono::milliseconds> chores = periodic_tasks_.timeout(workspace_);
  const std::optional<std::chrono::milliseconds> picture = backdrops_.work_in();
  return chores && picture ? std::min(chores, picture) : std::max(chores, picture);
}

bool MainWindow::is_busy() const {
  return viewport_.is_dragging() || ImGui::IsAnyMouseDown() || workspace_.dialog != Dialog::None ||
         workspace_.is_typing_number || (workspace_.construction && workspace_.construction->has_begun());
}

void MainWindow::take_drop() {
  if (holds_unentered_text(workspace_)) ImGui::ClearActiveID();
  workspace_.later([this, drop = std::move(drops_.front())] {
    if (drop.is_file) {
      take_dropped_file(workspace_, drop.content);
    } else {
      paste_text(workspace_, drop.content);
    }
  });
  drops_.pop_front();
}

void MainWindow::route(const Input& input, bool keys_are_taken) {
  const bool has_click = std::ranges::count(ImGui::GetIO().MouseClicked, true) > 0;
  if (input.press || has_click) workspace_.message = {};
  if (input.close_requested) {
    if (holds_unentered_text(workspace_)) ImGui::ClearActiveID();
    workspace_.later([this] { workspace_.leave(Leaving::Program); });
  }
  if (input.drop) drops_.push_back(*input.drop);
  if (!drops_.empty() && !viewport_.is_dragging() && !keys_are_taken && !input.close_requested) take_drop();
  if (!input.press || keys_are_taken || viewport_.take_key(*input.press, workspace_)) return;
  if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel)) {
    ImGui::ClosePopupToLevel(0, true);  // A key closes an open menu.
    if (input.press->key == SDLK_ESCAPE) return;
  }
  if (ImGui::IsAnyItemActive() && !leaves_field(*input.press, workspace_)) return;
  const bool may_change_scene = input.press->key != SDLK_s && holds_unentered_text(workspace_);
  if (!input.press->ctrl || input.press->key == SDLK_v || workspace_.is_typing_number || may_change_scene)
    ImGui::ClearActiveID();
  events_.drop_its_text();
  if (!walk_keys_.take(*input.press, workspace_) && !take_clicker_key(*input.press, workspace_))
    handle_key(*input.press, workspace_);
}

void MainWindow::pass() {
  workspace_.run_pending();
  const vec2 size(window_.pixels());
  scale_ = Layout::fitting_scale(
      size, chosen_scale_.value_or(window_.natural_scale()) * workspace_.preferences.zoom);
  const bool presents = workspace_.presenting.has_value();
  if (!has_chosen_size_) window_.fill_screen(presents);
  // A slide is sized by the window, and a dialog over it is as usual.
  const float usual_scale = scale_;
  if (presents)
    scale_ = chosen_scale_.value_or(kPresentingScale *
                                    std::clamp(std::min(size.x / 1440, size.y / 810), 0.4F, 5.0F)) *
             workspace_.preferences.zoom;
  shown_texts_.clear();
  Painter painter(fonts_, palette_of(workspace_.preferences.theme), usual_scale, workspace_.pointed,
                  on_frame ? &shown_texts_ : nullptr);
  apply_imgui_style(painter);
  // ImGui takes two passes to move the focus. Until then, what is typed would be taken for shortcuts.
  const std::pair question(workspace_.dialog,
                           workspace_.dialog == Dialog::Unsaved ? workspace_.document().id() : 0);
  const bool has_new_dialog = std::exchange(last_question_, question) != question;
  if (has_new_dialog) events_.end_gestures();
  if (workspace_.entry_request || workspace_.text_view_wants_focus || workspace_.answer_wants_focus ||
      std::exchange(workspace_.field_wants_focus, false) || has_new_dialog)
    passes_to_focus_ = has_new_dialog ? 3 : 2;
  const Input input = passes_to_focus_ > 0 ? Input{} : events_.feed(window_.pixels_per_unit());
  passes_to_focus_ = std::max(passes_to_focus_ - 1, 0);
  interface_.begin_pass(window_.pixels(), usual_scale);

  const bool has_dialog = workspace_.dialog != Dialog::None;
  const Rect whole{{0, 0}, size};
  const bool is_trace = workspace_.document().playback() != nullptr;
  workspace_.shows_text = workspace_.shows_text && !is_trace;
  areas_ = presents ? Areas{whole, {}, {}, whole, {}, {}}
                    : layout_.arrange(size, workspace_.preferences, workspace_.shows_text, painter);
  if (is_trace && !presents) {
    const Rect both = areas_.picture;
    areas_.picture.max.y = std::max(both.max.y - painter.px(kTimelineHeight), both.min.y + 1);
    timeline({{both.min.x, areas_.picture.max.y}, both.max}, workspace_, painter);
  }
  workspace_.view_size = areas_.picture.size();
  route(input, has_dialog);
  viewport_.update(areas_.picture, events_, workspace_, painter);
  if (presents) {
    Painter large = painter.scaled_to(scale_);
    covered_corner_ = show_slide(whole, workspace_, large);
  } else {
    covered_corner_ = dvec2(kGizmoSize * scale_);
    top_bar(areas_.top, workspace_, painter);
  }
  workspace_.is_typing = workspace_.entry_is_blank = false;
  if (areas_.left && workspace_.shows_text) text_view_.show(*areas_.left, workspace_, painter);
  if (areas_.left && !workspace_.shows_text) left_panel_.show(*areas_.left, workspace_, painter);
  left_panel_.end_pass(workspace_);
  workspace_.entry_request.reset();
  workspace_.text_view_wants_focus = false;
  if (Playback* playback = workspace_.document().playback()) playback->filter_wants_focus = false;
  if (areas_.right) answer_panel(*areas_.right, workspace_, painter);
  workspace_.answer_wants_focus = false;
  if (!presents) status_bar(areas_.status, viewport_.hints(workspace_), workspace_, painter);
  dialogs_.show(areas_.window, has_dialog ? input.press : std::nullopt, workspace_, painter);
  show_composition(areas_.window, window_.pixels_per_unit(), painter);
  workspace_.pointed = painter.pointed();
  interface_.end_pass();
}

void MainWindow::export_figure(const std::string& path, dvec2 size) {
  Document& document = workspace_.document();
  Camera camera = workspace_.camera();
  const dvec2 shown = Lens(camera, workspace_.view_size).clear_size();
  camera.covered = 0;
  Presentation how;
  how.palette = &palette_of(workspace_.preferences.theme);
  how.scale = scale_ * static_cast<float>(std::min(size.x, size.y) / std::min(shown.x, shown.y));
  const Figure radii = radius_marks(document.handles(), document.derived().styles, Lens(camera, size));
  const FrameView* recorded = document.frame_view();
  const Figure nothing;
  if (recorded != nullptr) how.crowd = &recorded->crowd;
  save_as(path, figure_bytes(
                    {recorded != nullptr ? &recorded->trails : &nothing, &document.figure(), &radii}, camera,
                    size, how, fonts_, [this]() -> Renderer& { return renderer_; }, path));
}

void MainWindow::draw() {
  const Document& document = workspace_.document();
  const std::string name = valid_utf8(document.name());
  window_.set_title((document.has_unsaved_work() ? tr("{} (changed)", name) : name) + " - Plumbline");
  const Picture& picture = viewport_.compose_picture(workspace_, scale_, covered_corner_, fonts_, backdrops_);
  const glm::ivec2 corner(areas_.picture.min);
  const glm::ivec2 size(areas_.window.size());
  renderer_.draw(picture, corner.x, corner.y, size.x, size.y);
  interface_.draw(palette_of(workspace_.preferences.theme).panel);
  window_.swap();
  ++frames_;
  short_frames_ = fonts_.make_room() ? short_frames_ + 1 : 0;
  needs_frame_ = workspace_.is_easing() || (short_frames_ > 0 && short_frames_ <= Fonts::kMaxRedraws);
  if (on_frame) on_frame({frames_, areas_.picture, picture, shown_texts_});
}

}  // namespace plumb
