#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "commands/output.h"
#include "figure/palette.h"
#include "source.h"
#include "text/conventions.h"

// The subcommands. Each returns the exit status, and throws std::runtime_error for input that it cannot use.

namespace plumb {

inline constexpr int kCheckFailed = 1;
inline constexpr int kBadInput = 2;

struct SceneOptions {
  std::string scene;
  std::string preset;
  std::optional<std::int64_t> frame;  ///< Of a trace.
  std::vector<std::string> settings;  ///< Definitions that replace the scene's own.
};

struct DisplayOptions {
  std::optional<std::pair<int, int>> size;
  std::optional<float> scale;
  std::optional<Theme> theme;
  bool is_left_handed = false;
  bool presents = false;
  bool hides_results = false;
  bool starts_on_start_page = false;
  std::optional<Conventions> notation = std::nullopt;
  bool is_figure = false;  ///< In another page, with nothing but its picture and its results.
};

struct EvalOptions {
  bool as_json = false;
  bool with_steps = false;
  bool with_precision = false;
  bool as_latex = false;  ///< The working alone.
};

struct WorksheetOptions {
  std::vector<std::string> lessons;
  int count = 10;
  std::uint64_t seed = 1;
  Output output;
};

struct PreparedScene {
  Source source;
  std::optional<View> view;  ///< The preset's, if it has one.
};

/// Opens the scene, and applies the preset and then the settings.
PreparedScene prepare(const SceneOptions& options);
/// Prints the scene's errors and warnings to standard error. Returns kBadInput if there is an error, else 0.
int report_diagnostics(const Source& source);

/// What `eval --json` prints. Its messages are as the scene was last evaluated.
std::string values_json(const Scene& scene);

int run_eval(const SceneOptions& options, const EvalOptions& how);
/// The rules are for traces. `junit` has no path if there is to be no such file.
int run_check(const std::vector<std::string>& scenes, const std::vector<std::string>& rules,
              const Output& junit);
int run_render(const SceneOptions& options, const DisplayOptions& display, const Output& output);
/// `shape` is "segment", "triangle", "path" or empty.
int run_paste(const std::string& shape);
/// To standard output, if `output` has no path.
int run_phrases(const std::string& scene, const Output& output);
int run_worksheet(const WorksheetOptions& options);
/// With no `base`, the link leads to the site that the window was told of.
int run_share(const SceneOptions& options, const std::string& base);
int run_lessons();
int run_functions();
int run_window(const std::vector<std::string>& scenes, DisplayOptions display);

}  // namespace plumb
