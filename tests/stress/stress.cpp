// Sends random mouse and key events through one real window, in rounds that start from a lesson, an empty
// scene, a mesh or a trace. It fails on a crash, on a NaN on the screen, if undoing everything does not give
// back the first text, or if the heap grows from round to round.
//
// Usage: stress EVENTS SEED [--verbose]
// Timers and threads take part, so a seed repeats the gestures only until the screen first differs.

#include <dlfcn.h>
#include <fmt/format.h>
#include <imgui.h>
#include <link.h>
#include <malloc.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>
#include <span>
#include <utility>

#include "interact/saved_view.h"
#include "stress/monkey.h"
#include "support/driving.h"

#ifdef PLUMBLINE_SANITIZE

extern "C" std::size_t __sanitizer_get_current_allocated_bytes();  // GCC ships no header for it.
#endif

namespace plumb::test {
namespace {

constexpr std::size_t kEventsInARound = 500;
/// The glyph atlas and the driver's shaders fill up during these.
constexpr std::size_t kWarmingRounds = 40;
/// A leak of 20 bytes an event would pass this in 100,000 events.
constexpr double kMaxGrowthInMegabytes = 1;

double heap_megabytes() {
#ifdef PLUMBLINE_SANITIZE
  return static_cast<double>(__sanitizer_get_current_allocated_bytes()) / 1e6;
#else
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
#endif
}

/// Returns their names. None holds a NaN of its own.
std::vector<std::string> write_files() {
  write("ramp.plumb", "# A comment.\nP = (0, 3, 4)\nE = plane((0, 0, 1), <-1, 1, 3>)\nd = distance(P, E)\n");
  std::string mesh;
  for (int i = 0; i < 81; ++i) mesh += fmt::format("v {} {} {}\n", i % 9, i / 9, (i * 7 % 5) / 10.0);
  for (int i = 1; i < 72; ++i) {
    if (i % 9 != 0 && i != 31) mesh += fmt::format("f {} {} {} {}\n", i, i + 1, i + 10, i + 9);
  }
  write("ground.obj", mesh);
  std::string trace = "plumbline trace 1\nT = triangle((0, 0, 0), (8, 0, 0), (0, 8, 4))\n";
  for (int frame = 0; frame < 30; ++frame) {
    trace += fmt::format("frame\nP = (1, {0}, 3)\nC = sphere(P, 0.5)\nclaim height(P, T) = {1}\n",
                         frame / 4.0, frame % 7 == 3 ? 9 : frame / 8.0);
  }
  write("run.plumbtrace", trace);
  std::filesystem::remove("run.plumbtrace.rules");
  return {"ramp.plumb", "ground.obj", "run.plumbtrace"};
}

/// As fmt and printf spell it. Prose spells it NaN.
bool spells_nan(std::string_view text) {
  const auto is_letter = [&](std::size_t at) {
    return at < text.size() && std::isalpha(static_cast<unsigned char>(text[at])) != 0;
  };
  for (const std::string_view word : {"nan", "inf"}) {
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
      if (!is_letter(at - 1) && !is_letter(at + 3)) return true;
    }
  }
  return false;
}

void refuse_nans(const Screen& screen) {
  const auto check = [](const auto& corners) {
    for (const PictureVertex& corner : corners) {
      if (!std::isfinite(corner.at.x + corner.at.y + corner.at.z))
        throw std::runtime_error("the picture has a NaN");
    }
  };
  const Picture& picture = screen.picture;
  for (const std::vector<Stroke>* strokes : {&picture.ground, &picture.lines, &picture.overlay}) {
    for (const Stroke& stroke : *strokes) check(stroke.ends);
  }
  for (const std::vector<Facet>* facets : {&picture.opaque, &picture.translucent, &picture.arrowheads}) {
    for (const Facet& facet : *facets) check(facet.corners);
  }
  const auto check_text = [](const std::string& text, glm::vec2 at) {
    if (spells_nan(text) || !std::isfinite(at.x + at.y))
      throw std::runtime_error("a NaN is in or under: " + text);
  };
  for (const Caption& caption : picture.captions) check_text(caption.text, caption.baseline);
  for (const ControlTree::Node& node : screen.controls.nodes()) {
    if (node.control.role == Role::Text) check_text(node.control.name, node.place.min);
    if (node.control.role != Role::Text && node.control.role != Role::Label && node.control.name.empty())
      throw std::runtime_error(fmt::format("a {} has no name", name_of(node.control.role)));
  }
}

class Run {
 public:
  Run(std::uint64_t seed, bool is_verbose)
      : window_(first_sources(), {std::pair(1024, 640), 1, Theme::Light}),
        monkey_(window_, seed, write_files()),
        is_verbose_(is_verbose) {
    SDL_GL_SetSwapInterval(0);
    window_.on_frame = [this](const Screen& screen) {
      ++frames_;
      monkey_.see(screen);
      refuse_nans(screen);
    };
    window_.wait_for_frame();
  }

  void play_round(std::size_t number) {
    const std::vector<std::string> files = write_files();
    const std::size_t kind = number % 6;
    if (kind < files.size()) {
      session().navigator.open(files[kind]);
    } else if (kind > files.size()) {
      session().navigator.open("lesson:" + lessons()[lessons_opened_++ % lessons().size()].name);
    }
    while (session().navigator.awaits_jobs()) press(SDLK_LSHIFT);
    for (const std::size_t last = (number + 1) * kEventsInARound; monkey_.events() < last;) {
      note_first_texts();
      const std::string told = monkey_.act();
      session().saving.take_quit();
      if (is_verbose_) fmt::print(stderr, "{}: {}\n", session().document().name(), told);
    }
    undo_and_close_everything();
    untick_worksheet();
    free_hidden_windows();
  }

  void print_totals() const {
    fmt::print("{} events, {} frames, {} steps undone in {} scenes\n", monkey_.events(), frames_, undone_,
               scenes_);
    if (undone_ == 0) throw std::runtime_error("nothing was ever edited");
  }

 private:
  static std::vector<Source> first_sources() {
    std::vector<Source> sources;
    sources.push_back(empty_source("First"));
    return sources;
  }

  Session& session() { return window_.session(); }

  void press(SDL_Keycode key, unsigned modifiers = 0) {
    tap_key(key, modifiers);
    window_.wait_for_frame();
  }

  void note_first_texts() {
    for (const std::unique_ptr<Document>& document : session().documents.all()) {
      if (!document->history().can_undo())
        first_texts_.try_emplace(document->id(), document->history().committed());
    }
  }

  void undo_everything(Document& document) {
    session().navigator.show(document);
    for (int tries = 0; document.history().can_undo(); ++tries, ++undone_) {
      if (tries > 1000) throw std::runtime_error("Ctrl+Z does nothing in " + document.name());
      press(SDLK_z, KMOD_LCTRL);
    }
    const auto first = first_texts_.find(document.id());
    if (document.playback() != nullptr || first == first_texts_.end()) return;
    ++scenes_;
    // Saving writes the camera into the text, and that is no step to undo.
    const auto with_one_view = [&](const std::string& text) {
      Scene scene = document.scene().with_text(text);
      write_view(scene, Camera{});
      return scene.text();
    };
    const std::string& left = document.scene().text();
    if (left != first->second &&
        (document.source().path.empty() || with_one_view(left) != with_one_view(first->second)))
      throw std::runtime_error("undoing everything left\n" + document.scene().text() + "\nand not\n" +
                               first->second);
  }

  /// It leaves an empty scene in a window as it was at first, so that the heap of one round is like
  /// another's.
  void undo_and_close_everything() {
    SDL_SetWindowSize(SDL_GL_GetCurrentWindow(), 1024, 640);
    for (int i = 0; i < 4; ++i) press(SDLK_ESCAPE);
    session().shows_text_view = false;
    session().preferences.zoom = 1;
    session().preferences.left_panel = session().preferences.right_panel = true;
    for (std::size_t left = session().documents.all().size(); left > 0; --left) {
      Document& document = *session().documents.all().front();
      undo_everything(document);
      press(SDLK_w, KMOD_LCTRL);
      if (session().dialogs.current() == Dialog::Unsaved) press(SDLK_d);
    }
    if (session().documents.all().size() != 1) throw std::runtime_error("Ctrl+W left a scene open");
    first_texts_.clear();
  }

  /// A lesson stays in memory while it is ticked.
  void untick_worksheet() {
    WorksheetDraft& draft = session().worksheet;
    for (std::size_t i = 0; i < draft.supplies().size(); ++i) {
      if (!draft.supplies()[i].choices.empty()) draft.toggle(i);
    }
    draft.begin(false);
  }

  /// ImGui keeps a hidden window's vertices for a minute, which is many rounds.
  void free_hidden_windows() {
    const float seconds = std::exchange(ImGui::GetIO().ConfigMemoryCompactTimer, 0);
    press(SDLK_ESCAPE);
    ImGui::GetIO().ConfigMemoryCompactTimer = seconds;
  }

  MainWindow window_;
  Monkey monkey_;
  bool is_verbose_;
  std::map<std::uint64_t, std::string> first_texts_;  ///< By document.
  std::size_t lessons_opened_ = 0;
  std::size_t frames_ = 0;
  std::size_t undone_ = 0;
  std::size_t scenes_ = 0;
};

/// Compares the least of each half of the rounds, since what the last scene left in a cache comes and goes.
void refuse_growth(std::span<const double> heaps) {
  if (heaps.size() < 2 * kWarmingRounds) {
    fmt::print("The heap ended at {:.1f} MB. Its growth is tested in a run of {} events or more\n",
               heaps.back(), 2 * kWarmingRounds * kEventsInARound);
    return;
  }
  const std::size_t span = kWarmingRounds / 2;
  const double early = std::ranges::min(heaps.subspan(kWarmingRounds, span));
  const double late = std::ranges::min(heaps.last(span));
  fmt::print("The heap went from {:.2f} MB to {:.2f} MB\n", early, late);
  if (late - early > kMaxGrowthInMegabytes) throw std::runtime_error("the heap grew");
}

/// SDL unloads Mesa with the window, and what Mesa's globals held would then look leaked.
void keep_libraries_loaded() {
  std::vector<std::string> names;
  const auto note = [](dl_phdr_info* library, std::size_t /*size*/, void* all) {
    static_cast<std::vector<std::string>*>(all)->emplace_back(library->dlpi_name);
    return 0;
  };
  dl_iterate_phdr(note, &names);
  for (const std::string& name : names) dlopen(name.c_str(), RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
}

void stress(std::size_t events, std::uint64_t seed, bool is_verbose) {
  const SoftwareDisplay display(1280, 720);
  // With threads, Mesa holds on to a varying number of old frames, which hides a few megabytes of growth.
  SDL_setenv("LP_NUM_THREADS", "0", 1);
  const Scratch folder;
  std::filesystem::current_path(folder.path());
  SDL_setenv("PATH", folder.path().c_str(), 1);  // Or a click on the manual's button would start a browser.
  std::vector<double> heaps;
  {
    Run run(seed, is_verbose);
    keep_libraries_loaded();
    while (heaps.size() * kEventsInARound < events) {
      run.play_round(heaps.size());
      heaps.push_back(heap_megabytes());
      if (is_verbose) fmt::print(stderr, "round {}: the heap is {:.2f} MB\n", heaps.size(), heaps.back());
    }
    run.print_totals();
  }
  std::fflush(stdout);  // The leak check, which comes at exit, does not.
  refuse_growth(heaps);
}

}  // namespace
}  // namespace plumb::test

int main(int count, char** arguments) {
  SDL_version sdl{};
  SDL_GetVersion(&sdl);
  if (sdl.patch >= 50) {  // As sdl2-compat numbers its releases.
    std::fputs("stress: skipped, since SDL 2 on top of SDL 3 cannot be sent typed text\n", stderr);
    return 77;
  }
  try {
    if (count < 3) throw std::runtime_error("usage: stress EVENTS SEED [--verbose]");
    plumb::test::stress(std::stoul(arguments[1]), std::stoull(arguments[2]), count > 3);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "stress: %s\n", error.what());
    return 1;
  }
}
