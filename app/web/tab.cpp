#include "web/tab.h"

#include <algorithm>
#include <stdexcept>

#include "commands/commands.h"
#include "inputs.h"
#include "lesson/page.h"
#include "scene/limits.h"
#include "system/files.h"
#include "system/paths.h"
#include "text/ascii.h"
#include "trace/trace_file.h"
#include "typeset/fonts.h"

namespace plumb {
namespace {

bool is_own_scene(const Document& document) {
  return document.source().lesson.empty() && document.playback() == nullptr && !document.study.practice;
}

void require_scene_text(const std::string& text) {
  if (text.size() > kMaxSceneBytes)
    throw std::runtime_error(tr("it is larger than the limit of {} MiB", kMaxSceneBytes >> 20U));
  if (text.find('\0') != std::string::npos)
    throw std::runtime_error(tr("it is not text; a scene is UTF-8 or UTF-16"));
}

/// While it lives, messages and numbers are written as on the command line.
class PlainEnglish {
 public:
  PlainEnglish() {
    set_language(Language::English);
    set_conventions({});
  }
  ~PlainEnglish() {
    set_language(language_);
    set_conventions(conventions_);
  }
  PlainEnglish(const PlainEnglish&) = delete;
  PlainEnglish& operator=(const PlainEnglish&) = delete;

 private:
  Language language_ = language();
  Conventions conventions_ = conventions();
};

}  // namespace

bool Tab::was_working_on(const std::string& fragment) const {
  const Link link = read_fragment(fragment);
  try {
    const std::string text = link.packed_scene ? unpack_scene(*link.packed_scene) : "";
    return std::ranges::any_of(session_.autosave.abandoned(), [&](const UnsavedWork& work) {
      if (link.packed_scene) return work.path.empty() && work.saved == text;
      return !link.lesson || work.path == "lesson:" + *link.lesson;
    });
  } catch (const std::runtime_error&) {
    return false;  // Following it will say what is wrong.
  }
}

void Tab::arrive(const std::string& fragment, bool is_returning) {
  session_.dialogs.dismiss();
  const bool has_work = !session_.autosave.abandoned().empty();
  // Someone who follows a new link has come for that.
  const bool recovers = has_work && (is_returning || was_working_on(fragment));
  try {
    if (recovers) session_.autosave.recover();
  } catch (const std::runtime_error& error) {
    session_.messages.warn(error.what());
  }
  if (has_work && !recovers)
    session_.messages.say(tr("A closed tab left unsaved work. It is under File › Recover unsaved work."));
  follow(fragment);
}

void Tab::restore(const Whereabouts& before) {
  if (!session_.messages.is_error()) session_.messages.clear();
  if (before.scene.empty()) {
    session_.navigator.show_start_page();
    return;
  }
  try {
    // Recovery numbers a name that two scenes have.
    const auto& all = session_.documents.all();
    const auto found = std::ranges::find_if(
        all, [&](const auto& one) { return one->has_unsaved_work() && one->scene().text() == before.text; });
    Document* same = found != all.end() ? found->get() : nullptr;
    if (same != nullptr) {
      session_.navigator.show(*same);
    } else if (session_.documents.find(before.scene) != nullptr || before.scene.starts_with("lesson:") ||
               file_exists(before.scene)) {
      session_.navigator.open(before.scene);
    } else {
      session_.navigator.open_scene(file_name(before.scene), empty_source("").scene.with_text(before.text));
    }
    Document& document = session_.document();
    if (same == nullptr && scene_key() != before.scene) return;  // A mesh is still loading.
    if (!document.source().lesson.empty() && document.scene().text() != before.text)
      document.replace_text(before.text);
    document.draft_line = before.draft_line;
    if (before.is_in_exercise) session_.actions.perform(action::kNextProblem);
  } catch (const std::runtime_error& error) {
    session_.messages.warn(error.what());
  }
}

void Tab::open_scene(const std::string& text) {
  require_scene_text(text);
  Scene scene = empty_source("").scene.with_text(text);
  const Title* title = title_of(scene);
  std::string name = title != nullptr && !title->brief.starts_with("lesson:") ? title->brief : "";
  if (!name.empty() && session_.documents.unused_name(name) != name) name = tr("{} (shared)", name);
  session_.navigator.open_scene(name.empty() ? tr("Shared scene") : name, std::move(scene));
  if (language() != Language::English) session_.document().retranslate(session_.host.lessons);
}

void Tab::open(const Link& link) {
  if (!link.packed_scene) {
    if (link.lesson && session_.host.lessons.find(*link.lesson) == nullptr)
      throw std::runtime_error(tr("there is no lesson called '{}'", link.lesson->substr(0, 60)));
    if (link.lesson) session_.navigator.open("lesson:" + *link.lesson);
    return;
  }
  const std::string text = unpack_scene(*link.packed_scene);
  const auto& all = session_.documents.all();
  const auto opened = std::ranges::find_if(all, [&](const auto& one) {
    return is_own_scene(*one) && one->source().file().empty() && one->opened_text() == text;
  });
  if (opened != all.end()) {
    session_.navigator.show(**opened);
  } else {
    open_scene(text);
  }
  packed_scenes_[session_.document().id()] = *link.packed_scene;
}

void Tab::follow(const std::string& fragment) {
  const Link link = read_fragment(fragment);
  if (link.language) linked_language_ = link.language;
  if (link.language && *link.language != language() && missing_font_message(*link.language).empty()) {
    set_language(*link.language);
    session_.documents.retranslate();
  }
  session_.dialogs.dismiss();
  try {
    open(link);
  } catch (const std::runtime_error& error) {
    session_.dialogs.tell(tr("This link cannot be opened"), tr("Nothing was changed: {}.", error.what()));
    return;
  }
  Document& document = session_.document();
  if (link.hides_results) document.set_results_hidden(true);
  if (link.presents && !session_.slideshow.is_on()) {
    document.view.is_slide = link.lesson || link.packed_scene;
    session_.navigator.leave_start_page();
    session_.slideshow.toggle();
  }
}

void Tab::go_back(const std::string& scene, const std::string& fragment) {
  session_.dialogs.dismiss();
  const Link link = read_fragment(fragment);
  Document* document = scene.empty() ? nullptr : session_.documents.find(scene);
  if (session_.slideshow.is_on() && !link.presents) session_.slideshow.toggle();
  if (document != nullptr) {
    session_.navigator.show(*document);
    if (link.presents && !session_.slideshow.is_on()) session_.slideshow.toggle();
    return;
  }
  if (!link.lesson && !link.packed_scene && !link.presents) session_.navigator.show_start_page();
  follow(fragment);
}

std::string Tab::scene_key() const {
  const Source& source = session_.documents.lesson().source();
  if (session_.navigator.is_on_start_page()) return {};
  return source.file().empty() ? source.name : absolute_path(source.file());
}

std::string Tab::fragment() const {
  const Document& document = session_.documents.lesson();
  Link link;
  if (linked_language_ == language()) link.language = linked_language_;
  if (session_.navigator.is_on_start_page()) return fragment_of(link);
  if (!document.source().lesson.empty()) link.lesson = document.source().lesson;
  if (const auto packed = packed_scenes_.find(document.id());
      packed != packed_scenes_.end() && document.source().path.empty())
    link.packed_scene = packed->second;
  link.presents = session_.slideshow.is_on();
  link.hides_results = document.study.hidden.has_value() && !link.presents;
  return fragment_of(link);
}

Whereabouts Tab::whereabouts() const {
  const Document& document = session_.documents.lesson();
  return {scene_key(), document.scene().text(), document.draft_line, session_.documents.shows_problem()};
}

void Tab::open_files(std::vector<std::string> paths) {
  const auto rank = [](const std::string& path) {
    if (lower_case(file_extension(path)) == ".plumb" || is_trace_file(path)) return 0;
    return is_named_as_mesh(path) ? 1 : 2;
  };
  std::ranges::stable_sort(paths, {}, rank);
  const int best = paths.empty() ? 0 : rank(paths[0]);
  const bool has_own_scene =
      !session_.navigator.is_on_start_page() && session_.document().source().mesh_file.empty();
  const Inputs awaited = has_own_scene ? inputs_of(session_.document().source()) : Inputs();
  for (const std::string& path : paths) {
    const bool is_awaited = rank(path) > 0 && std::ranges::any_of(awaited, [&](const std::string& one) {
                              return is_same_file(one, path);
                            });
    if (rank(path) == best && !is_awaited)
      session_.edits.later([this, path] { session_.pasting.drop_file(path); });
  }
}

void Tab::set_scene(const std::string& text) {
  require_scene_text(text);
  session_.mode.finish();
  const Document& shown = session_.document();
  const bool is_new = session_.navigator.is_on_start_page() || !is_own_scene(shown);
  Scene scene = (is_new ? empty_source("").scene : shown.scene()).with_text(text);
  if (is_new) session_.navigator.open_empty();
  Document& document = session_.document();
  document.rework([&](Scene& old) { old = std::move(scene); });
  if (!document.view.is_camera_chosen) document.reframe();
}

std::string Tab::values() const {
  const Scene& shown = session_.document().scene();
  const PlainEnglish plain;
  // One that waits for a job is worked out again, to the end.
  if (shown.meshes()->loading() || shown.solving() || shown.has_news())
    return values_json(Scene(shown.text(), std::make_shared<MeshStore>(shown.meshes()->folder)));
  Scene scene = shown;
  scene.set_translation(nullptr);
  scene.refresh();
  return values_json(scene);
}

}  // namespace plumb
