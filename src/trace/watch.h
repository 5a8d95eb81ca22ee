#pragma once

#include <chrono>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "system/job.h"
#include "trace/audit.h"
#include "trace/view.h"

namespace plumb {

/// Follows a trace and its rules as they change. One job indexes and judges every frame, and another makes
/// the view that is asked for.
class Watch {
 public:
  struct Status {
    TraceIndex::State index;
    std::size_t judged = 0;  ///< How many frames have been, counting from what comes before the first.
    std::vector<std::size_t> marked;  ///< Frames, in order.
    std::vector<std::size_t> bad;     ///< Those with a bad line.
    std::vector<std::string> idle;    ///< What is wrong with each rule that no frame could be tested on.
    std::string rules;
    std::string failure;  ///< Why the file cannot be read at present.
    std::uint64_t version = 0;
  };

  /// `rules_file` need not exist, and is empty if there can be none.
  Watch(std::shared_ptr<Trace> trace, std::string rules_file);
  ~Watch();
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;

  /// Copies the status if it has changed since `known` was. True if so.
  bool update(Status& known) const;
  /// The view is made again whenever its frame, the file or the rules change.
  void request(const ViewRequest& request);
  /// The latest view, if there is one that has not been taken. Waits that long for one that is being made.
  std::shared_ptr<const FrameView> take_view(std::chrono::milliseconds timeout);
  [[nodiscard]] bool is_making_view() const;
  /// Of the measure that the request plots, as far as the frames have been judged.
  [[nodiscard]] Series series() const;

  /// Whatever the file of rules says, until that changes.
  void set_rules(std::string text);
  /// Makes the view again, as for another language.
  void refresh();

  [[nodiscard]] Trace& trace() const { return *trace_; }
  [[nodiscard]] const std::string& rules_file() const { return rules_file_; }
  [[nodiscard]] std::vector<Rules> rules() const;

 private:
  class Judge;

  Task<> judge(Progress& progress);
  Task<> show(Progress& progress);
  /// True if it waits for a mesh, and is to be called again.
  bool make_view(std::optional<FrameReader>& reader, std::vector<Rules>& known_rules, BodyModels& models);
  /// Requires the lock.
  void mark_view_stale();

  std::shared_ptr<Trace> trace_;
  std::string rules_file_;
  mutable std::mutex mutex_;
  Status status_;
  /// Every measure's, up to a limit, so that choosing one to plot seldom needs the frames judged again.
  std::map<Measure, Series> series_;
  bool has_dropped_measures_ = false;
  std::optional<Measure> favoured_;  ///< It has been kept from the first frame on, whatever the limit.
  ViewRequest request_{1};
  bool is_view_stale_ = false;
  bool is_viewing_ = true;
  std::shared_ptr<const FrameView> view_;
  Job viewer_;  ///< These two are last, since they use the rest, and the judge wakes the viewer.
  Job judge_;
};

}  // namespace plumb
