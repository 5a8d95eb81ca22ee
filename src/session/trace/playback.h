#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "trace/watch.h"

namespace plumb {

/// Throws std::runtime_error, saying that a recorded frame cannot be changed.
[[noreturn]] void refuse_to_change_frame();

/// Where someone is in an open trace.
class Playback {
 public:
  static constexpr double kFramesPerSecond = 60;

  /// `file` is empty for standard input.
  Playback(std::shared_ptr<Trace> trace, const std::string& file);

  struct News {
    bool has_status = false;
    bool has_view = false;
  };
  /// Plays on, and takes what the background has found.
  News update();
  /// Blocks for up to that long while a view is being made. The next update takes it.
  void wait_for_view(std::chrono::milliseconds timeout);
  /// How soon to update again.
  [[nodiscard]] std::chrono::milliseconds timeout() const;

  [[nodiscard]] Watch& watch() { return watch_; }
  [[nodiscard]] const Watch::Status& status() const { return status_; }
  /// Null until the first has been made.
  [[nodiscard]] const FrameView* view() const { return view_.get(); }
  [[nodiscard]] const ViewRequest& request() const { return request_; }
  /// The frame that was asked for, which the view may not show yet.
  [[nodiscard]] std::size_t frame() const { return std::min(request_.frame, status_.index.frames); }
  [[nodiscard]] std::int64_t number_of(std::size_t frame) const {
    return watch_.trace().index.number_of(frame);
  }
  /// Whether the view is the one that was asked for.
  [[nodiscard]] bool is_current() const;
  [[nodiscard]] bool is_playing() const { return played_to_.has_value(); }
  [[nodiscard]] bool is_following() const { return follows_; }
  [[nodiscard]] bool is_judging() const {
    return !status_.index.is_complete || status_.judged <= status_.index.frames;
  }

  /// Each stops playing and following.
  void go_to(std::size_t frame);
  void step(std::int64_t frames);
  /// A frame for each whole notch of the wheel. A touchpad gives parts of one, which add up.
  void scroll(float notches);
  /// The next marked frame either way, round from the other end if need be. Empty if none is.
  [[nodiscard]] std::optional<std::size_t> mark(bool is_next) const;
  /// The same for the next whose frame before is not marked.
  [[nodiscard]] std::optional<std::size_t> next_run() const;
  /// Stays on the last frame as the file grows.
  void follow();
  void toggle_playing();
  void set_filter(const std::string& words);
  void toggle_trails();
  /// Brings that line's shape or claim into the scene.
  void pin(std::size_t line);
  /// The same for a row of the view, whose name then stays in the scene from frame to frame.
  void pin(const FrameView::Row& row);
  void unpin_name() {
    request_.pinned_name.clear();
    request_.pinned_line = 0;
  }
  void toggle_folded(std::string_view group);
  void toggle_hidden(std::string_view group);
  /// Empty for no plot.
  void plot(std::optional<Measure> measure);
  /// What is plotted, as far as it is known.
  [[nodiscard]] const Series& series() const { return series_; }
  /// The camera is to stay with that name, or if it is empty, with nothing.
  void follow_with_camera(std::string name);

  /// Each throws std::runtime_error if the file of rules cannot be written. The change holds all the same,
  /// for this run.
  /// The first returns what is wrong with a bad rule, and throws for a line that is no rule.
  std::optional<Diagnostic> enter_rule(std::string_view line);
  void remove_rule(std::string_view rule);

  std::optional<std::size_t> line_to_select;  ///< Once the view is current. 0 for the first mark.

  std::optional<dvec3> camera_anchor;  ///< Where the name that the camera stays with was last seen.
  std::string last_selected;           ///< So that a new selection can change the plot.
  bool shows_top = false;              ///< The right panel is to scroll back to the marks.

 private:
  using Clock = std::chrono::steady_clock;

  /// From the file, which another program may have changed since it was last looked at.
  [[nodiscard]] std::string current_rules();
  void keep_rules(const std::string& text);

  Watch watch_;
  Watch::Status status_;
  ViewRequest request_{1};
  Series series_;
  std::shared_ptr<const FrameView> view_;
  std::shared_ptr<const FrameView> awaited_;
  std::optional<Clock::time_point> played_to_;
  float scrolled_ = 0;
  bool has_unwritten_rules_ = false;
  bool follows_ = false;
  bool has_moved_ = false;
};

}  // namespace plumb
