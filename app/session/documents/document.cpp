#include "session/documents/document.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "explain/drawing.h"
#include "inputs.h"
#include "scene/edit/mesh_lines.h"
#include "scene/edit/restructure.h"
#include "scene/limits.h"
#include "scene/scene_file.h"
#include "session/trace/playback.h"
#include "text/language.h"
#include "text/utf8.h"
#include "translations.h"

namespace plumb {

namespace fs = std::filesystem;

namespace {

Styles styles_for(const Scene& scene, const std::optional<Practice>& practice, bool is_recorded) {
  Styles styles(scene);
  if (is_recorded) styles.fix_all_but(std::nullopt);
  if (const std::optional<std::size_t> exercise = practice ? practice->statement_in(scene) : std::nullopt)
    veil_problem(*exercise, styles, practice && practice->is_answered);
  return styles;
}

/// False too if it can no longer be read as a scene.
bool file_holds(const std::string& path, const std::string& text) {
  try {
    return read_scene_file(path) == text;
  } catch (const std::runtime_error&) {
    return false;
  }
}

}  // namespace

Derived::Derived(const Scene& scene, const std::optional<Practice>& practice, bool is_recorded)
    : styles(styles_for(scene, practice, is_recorded)),
      figure(figure_of(styles)),
      handles(handles_of(styles)),
      page(page_of(styles)),
      diagnostics(scene.diagnostics()),
      checks(check_expectations(scene)),
      exercise_count(exercises_of(scene).size()) {
  draw_handles(handles, styles, figure);
}

Document::Document(Source source)
    : source_(std::move(source)),
      playback_(source_.trace ? std::make_shared<Playback>(source_.trace, source_.trace_file()) : nullptr),
      history_(source_.scene),
      opening_text_(history_.committed()),
      saved_text_(opening_text_) {}

const FrameView* Document::frame_view() const { return playback_ ? playback_->view() : nullptr; }

void Document::show_frame() {
  // The camera is kept, once it has had something to look at.
  if (!has_framed_) camera.reset();
  edit() = frame_view()->scene;
  history_ = History(scene());
  opening_text_ = saved_text_ = history_.committed();
}

void Document::refuse_if_recorded() const {
  if (playback_)
    throw std::runtime_error(tr("A recorded frame cannot be changed. Ctrl+Shift+O opens a copy as a scene."));
}

std::optional<Diagnostic> Document::enter_rule(std::string_view line) {
  const std::string rule = as_rule(std::string(line));
  Block block;
  block.append(rule, 1);
  if (block.entries().size() != 1 || block.entries()[0].kind == Block::Kind::Claim) refuse_if_recorded();
  if (block.entries()[0].kind != Block::Kind::Outline) {
    if (const std::optional<LineError>& error = block.parsed(0).error)
      return Diagnostic{1, character_count(line.substr(0, error->offset())) + 1, error->what(), false, {}};
  }
  playback_->add_rule(std::string(block.text(0)));
  return std::nullopt;
}

std::string Document::name() const {
  if (!source_.path.empty()) return fs::path(source_.path).filename().string();
  if (playback_) return fs::path(source_.name).filename().string();
  const Title* title = source_.lesson.empty() ? nullptr : title_of(scene());
  return title != nullptr ? scene().translated(title->brief) : source_.name;
}

const Derived& Document::derived() {
  if (!derived_) {
    derived_ = std::make_unique<Derived>(scene(), study.practice, playback_ != nullptr);
    staging_.reset();
    if (const FrameView* view = frame_view()) {
      std::ranges::copy(view->trails.landmarks, std::back_inserter(derived_->figure.landmarks));
      has_framed_ = has_framed_ || !derived_->figure.landmarks.empty();
    }
    trails_.follow(derived_->styles, derived_->figure);
    has_framed_ = has_framed_ || !derived_->figure.meshes.empty();
  }
  return *derived_;
}

const std::vector<Offer>& Document::offers() {
  if (study.hides_answer()) offers_.emplace();
  if (!offers_) offers_ = offers_for(scene(), selection());
  return *offers_;
}

const Staging& Document::staging() {
  const Derived& shown = derived();
  const std::vector<std::size_t> chosen = selection();
  std::pair wanted(chosen.size() == 1 && !study.practice ? std::optional(chosen[0]) : std::nullopt, study);
  if (!staging_ || wanted != staged_for_)
    staging_ = std::make_unique<Staging>(shown.styles, shown.page, wanted.first, study);
  staged_for_ = std::move(wanted);
  return *staging_;
}

const Figure& Document::figure() {
  const std::optional<Figure>& staged = staging().figure;
  return staged ? *staged : derived().figure;
}

const std::vector<Handle>& Document::handles() {
  return staging().figure ? staging().handles : derived().handles;
}

void Document::reveal_answer() {
  if (study.practice) study.practice->is_answered = true;
  offers_.reset();
  derived_.reset();
}

void Document::forget_study() {
  if (study.practice) return;
  study = {};
  draft_answer.clear();
}

Scene& Document::edit() {
  derived_.reset();
  offers_.reset();
  ++revision_;
  return source_.scene;
}

Scene& Document::build() {
  refuse_if_recorded();
  built_in_ = true;
  return edit();
}

Scene& Document::retype() {
  typed_in_ = typed_in_ || !study.practice;
  return edit();
}

void Document::rework(const std::function<void(Scene&)>& change) {
  refuse_if_recorded();
  commit();
  try {
    change(edit());
  } catch (const std::runtime_error&) {
    cancel();
    throw;
  }
  built_in_ = true;
  commit();
}

void Document::undo() {
  clear_trails();
  history_.undo(edit());
}

void Document::redo() {
  clear_trails();
  history_.redo(edit());
}

void Document::rewrite_history(const std::function<std::string(const Scene&)>& rewritten,
                               const std::function<void()>& meanwhile) {
  commit();
  Scene walker = scene();
  History old = history_;
  std::size_t redos = 0;
  for (; old.can_redo(); ++redos) old.redo(walker);
  std::vector<std::string> texts;  // From the latest back.
  bool differs = false;
  for (bool has_more = true; has_more; old.undo(walker)) {
    differs = texts.emplace_back(rewritten(walker)) != old.committed() || differs;
    has_more = old.can_undo();
  }
  std::string opening = rewritten(walker.with_text(opening_text_));
  std::string saved = rewritten(walker.with_text(saved_text_));
  if (meanwhile) meanwhile();
  opening_text_ = std::move(opening);
  saved_text_ = std::move(saved);
  if (!differs) return;
  walker = walker.with_text(texts.back());
  History fresh(walker);
  for (std::size_t i = texts.size() - 1; i-- > 0;) fresh.commit(walker = walker.with_text(texts[i]));
  for (std::size_t i = 0; i < redos; ++i) {
    if (texts[i] != texts[i + 1]) fresh.undo(walker);
  }
  history_ = std::move(fresh);
  edit() = std::move(walker);
  clear_trails();
  id_ = ++last_id_;
}

void Document::become_scene(const std::string& name) {
  reveal_answer();
  study = {};
  source_.name = name;
  source_.lesson.clear();
}

void Document::clear_trails() {
  trails_ = {};
  derived_.reset();
}

void Document::replace_text(const std::string& text) {
  Scene fresh = scene().with_text(text);
  edit() = std::move(fresh);
  clear_trails();
  commit();
}

std::optional<Diagnostic> Document::enter(std::string_view statements) {
  if (playback_) return enter_rule(statements);
  commit();
  scene().meshes()->forget_failures();
  const Entered entered = enter_statements(edit(), statements);
  if (entered.problem) {
    cancel();
    return entered.problem;
  }
  built_in_ = true;
  commit();
  for (std::size_t object = 0; object < scene().objects().size() && entered.lines.size() == 1; ++object) {
    if (scene().line_of(object) == entered.lines[0]) select(object);
  }
  return std::nullopt;
}

void Document::type_text(const std::string& text) {
  Scene& current = build();
  try {
    const std::string whole = from_editable_text(current, text);
    if (whole.size() > kMaxSceneBytes)
      throw std::runtime_error(tr("it is larger than the limit of {} MiB", kMaxSceneBytes >> 20U));
    current = current.with_text(whole);
    refused_.reset();
  } catch (const std::runtime_error& error) {
    refused_ = {text, error.what()};
  }
}

bool Document::has_draft() const {
  if (draft_line.find_first_not_of(' ') == std::string::npos) return false;
  for (std::size_t i = 0; i < scene().line_count(); ++i) {
    if (scene().line(i) == draft_line) return false;
  }
  return true;
}

void Document::discard_changes() {
  draft_line.clear();
  refused_.reset();
  replace_text(saved_text_);
}

std::optional<std::string> Document::unsaved_text() const {
  if (refused_) return refused_->text;
  std::string text = is_work() ? scene().text() : saved_text_;
  return text != saved_text_ ? std::optional(std::move(text)) : std::nullopt;
}

void Document::restore(const std::string& text, const std::string& saved) {
  try {
    replace_text(text);
  } catch (const std::runtime_error& error) {
    refused_ = {text, error.what()};
  }
  if (!source_.path.empty()) saved_text_ = saved;
  stamp_.reset();
  camera.reset();
}

std::optional<std::string> Document::loss_in_saving(const std::string& path) const {
  refuse_if_recorded();
  if (refused_)
    throw std::runtime_error(tr("Mend the text in the text view (F4) first: {}", refused_->reason));
  if (is_trace_file(path))
    throw std::runtime_error(tr("A scene cannot be saved as a trace; end its name in .plumb."));
  if (mesh_format_of(path))
    throw std::runtime_error(tr("A scene cannot be saved as a mesh; end its name in .plumb."));
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored)) return std::nullopt;
  if (fs::equivalent(path, source_.path, ignored)) {
    if (file_holds(path, saved_text_) || file_holds(path, scene().text())) return std::nullopt;
    return tr("{} was changed by another program, and that change would be lost. To keep both, use Save as.",
              name());
  }
  refuse_to_replace(inputs_of(source_), path);
  return loss_in_replacing(path);
}

void Document::save(const std::string& path) {
  commit();
  const fs::path folder = fs::path(path).parent_path();
  const auto moved = [&](const Scene& old) { return text_for_folder(old, folder); };
  const auto move = [&] { scene().meshes()->folder = folder; };
  const bool may_move = path != source_.path;
  const std::string text = may_move ? moved(scene()) : history_.committed();
  save_as(path, text);
  // An earlier text may name a mesh that this one does not.
  if (may_move && (text != history_.committed() || scene().meshes()->has_files())) {
    rewrite_history(moved, move);
  } else {
    move();
  }
  source_.mesh_file.clear();
  saved_text_ = history_.committed();
  text_on_disk_.reset();
  source_.name = path;
  source_.path = path;
  source_.lesson.clear();
}

std::optional<std::string> Document::follow_file() {
  std::error_code error;
  // An editor may take the file away for a moment as it saves.
  if (!fs::is_regular_file(source_.path, error)) return std::nullopt;
  const Stamp stamp(fs::last_write_time(source_.path, error), fs::file_size(source_.path, error));
  if (error || std::exchange(stamp_, stamp) == stamp) return std::nullopt;
  text_on_disk_.reset();
  std::string text = read_scene_file(source_.path);
  if (text == saved_text_) return std::nullopt;
  const bool would_lose_work = unsaved_text() && scene().text() != text;
  text_on_disk_ = std::move(text);
  if (would_lose_work) return tr("{} was changed by another program. Your unsaved changes are kept.", name());
  take_file();
  return tr("Reloaded {}", name());
}

bool Document::follow_meshes() {
  if (!scene().meshes()->has_news()) return false;
  edit().refresh();
  if (!has_framed_) camera.reset();
  return true;
}

void Document::retranslate() {
  if (playback_) playback_->watch().refresh();
  scene().meshes()->forget_failures();
  edit().set_translation(translation_for(source_, language()));
  edit().refresh();
}

void Document::frame_meshes_afresh() {
  has_framed_ = false;
  camera.reset();
}

void Document::take_file() {
  const std::optional<std::string> text = std::exchange(text_on_disk_, std::nullopt);
  if (!text) return;
  commit();
  replace_text(*text);
  saved_text_ = *text;
}

std::vector<std::size_t> Document::selection() const {
  std::vector<std::size_t> objects;
  for (const std::string& name : selected_names_) {
    const std::vector<Object>& all = scene().objects();
    const std::optional<std::size_t> named = scene().find(name);
    const std::size_t object =
        named ? *named : static_cast<std::size_t>(std::ranges::find(all, name, &Object::name) - all.begin());
    if (object < all.size()) objects.push_back(object);
  }
  return objects;
}

std::optional<std::size_t> Document::selected() const {
  const std::vector<std::size_t> objects = selection();
  return objects.empty() ? std::nullopt : std::optional(objects.back());
}

bool Document::is_selected(std::size_t object) const {
  return std::ranges::find(selected_names_, scene().objects()[object].name) != selected_names_.end();
}

void Document::select(std::optional<std::size_t> object) {
  selected_names_.clear();
  offers_.reset();
  holds_selection = false;
  forget_study();
  if (object) toggle_selected(*object);
}

void Document::toggle_selected(std::size_t object) {
  const std::string& name = scene().objects()[object].name;
  if (std::erase(selected_names_, name) == 0) selected_names_.push_back(name);
  forget_study();
  offers_.reset();
}

}  // namespace plumb
