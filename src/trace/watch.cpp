#include "trace/watch.h"

#include <algorithm>

#include "scene/scene_file.h"
#include "system/files.h"
#include "system/paths.h"
#include "text/language.h"

namespace plumb {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto kLookInterval = 100ms;
constexpr auto kJudgingTime = 30ms;  ///< Between looks at the file.

/// Whether the file has been still for long enough that a last line with no ending will get none.
bool has_stopped(const std::string& path) {
  const std::optional<FileStamp> stamp = file_stamp(path);
  return !stamp || std::chrono::abs(stamp->age()) > 2s;
}

}  // namespace

/// The state of the job that indexes and judges.
class Watch::Judge {
 public:
  explicit Judge(Watch& watch) : watch_(watch), index_(watch.trace_->index) {}

  /// False if there is nothing more to do for now.
  bool work(const Progress& progress) {
    const std::string& path = index_.bytes().path();
    const bool has_more = index_.extend(has_stopped(path));
    if (!has_more || !reader_) follow_rules();
    const TraceIndex::State state = index_.state();
    const std::vector<Rules> rules = watch_.rules();
    const bool starts_over =
        !reader_ || state.generation != seen_.generation || rules != rules_ || lacks_plotted();
    const bool has_grown = state.bytes != seen_.bytes;
    if (starts_over) {
      reader_.emplace(*watch_.trace_, rules_ = rules);
      tally_ = {};
      next_ = 0;
    } else if (has_grown) {
      next_ = std::min(next_, seen_.frames);  // The frame that was last may have gone on.
    }
    publish([&](Status& status) {
      const bool shows_the_end =
          watch_.request_.frame >= seen_.frames && (has_grown || state.is_complete != seen_.is_complete);
      if (starts_over || shows_the_end) watch_.mark_view_stale();
      if (starts_over) {
        status.marked = status.bad = {};
        watch_.series_.clear();
        watch_.has_dropped_measures_ = false;
        watch_.favoured_ = watch_.request_.plotted;
      }
      status.index = state;
      status.judged = next_;
      if (starts_over || has_grown) status.failure.clear();
      if (starts_over) status.idle.clear();
      return starts_over || state != seen_;
    });
    seen_ = state;
    if (has_more) return true;
    for (const auto until = Clock::now() + kJudgingTime; reader_ && next_ <= state.frames;) {
      if (!judge_next(*reader_)) break;
      if (Clock::now() >= until || progress.is_slice_over()) break;
    }
    return next_ <= state.frames;
  }

  template <class Change>
  void publish(const Change& change) {
    const std::scoped_lock lock(watch_.mutex_);
    if (change(watch_.status_)) ++watch_.status_.version;
  }

 private:
  [[nodiscard]] bool lacks_plotted() const {
    const std::scoped_lock lock(watch_.mutex_);
    const std::optional<Measure>& plotted = watch_.request_.plotted;
    return plotted && watch_.has_dropped_measures_ && plotted != watch_.favoured_ &&
           !watch_.series_.contains(*plotted);
  }

  /// Requires the lock.
  void keep(const Measure& measure, std::size_t frame, double value) {
    constexpr std::size_t kMaxSeries = 500;
    std::map<Measure, Series>& all = watch_.series_;
    if (all.size() < kMaxSeries || measure == watch_.favoured_ || all.contains(measure)) {
      all[measure].add(frame, value);
    } else {
      watch_.has_dropped_measures_ = true;
    }
  }

  void follow_rules() {
    const std::string& file = watch_.rules_file_;
    const std::string text = is_regular_file(file) ? read_rules(file) : "";
    if (std::exchange(rules_on_disk_, text) != text) watch_.set_rules(text);
  }

  /// False if the frame waits for a mesh.
  bool judge_next(FrameReader& reader) {
    const std::size_t frame = next_++;  // First, so that a frame that throws is passed over.
    if (!reader.prepare(frame)) {
      next_ = frame;
      return false;
    }
    const Frame& read = reader.frame(frame);
    std::vector<Verdict> verdicts = verdicts_of(read);
    const std::vector<std::pair<Measure, double>> measures = measures_of(read, verdicts);
    Tally one;
    add_verdicts(std::move(verdicts), frame, one);
    const auto marks =
        std::ranges::count_if(one.findings, [](const Finding& finding) { return finding.verdict.is_marked; });
    const bool has_bad = std::cmp_less(marks, one.findings.size());
    one.findings.clear();
    tally_.add(std::move(one));
    publish([&](Status& status) {
      for (auto [frames, has] : {std::pair(&status.marked, marks > 0), std::pair(&status.bad, has_bad)}) {
        if (!frames->empty() && frames->back() == frame) frames->pop_back();
        if (has) frames->push_back(frame);
      }
      for (const auto& [measure, value] : measures) keep(measure, frame, value);
      status.judged = next_;
      if (next_ <= seen_.frames) return true;
      status.idle.clear();
      for (const Finding& finding : seen_.frames > 1 ? idle_rules(tally_) : std::vector<Finding>())
        status.idle.push_back(located(file_name(index_.bytes().path()), finding, index_));
      return true;
    });
    return true;
  }

  Watch& watch_;
  TraceIndex& index_;
  TraceIndex::State seen_;
  std::vector<Rules> rules_;
  std::string rules_on_disk_;
  std::optional<FrameReader> reader_;
  Tally tally_;
  std::size_t next_ = 0;
};

Watch::Watch(std::shared_ptr<Trace> trace, std::string rules_file)
    : trace_(std::move(trace)),
      rules_file_(std::move(rules_file)),
      viewer_([this](Progress& progress) { return show(progress); }),
      judge_([this](Progress& progress) { return judge(progress); }) {}

Watch::~Watch() { viewer_.cancel(); }

Task<> Watch::judge(Progress& progress) {
  Judge judge(*this);
  while (true) {
    bool has_more = false;
    try {
      has_more = judge.work(progress);
    } catch (const std::exception& error) {
      judge.publish(
          [&](Status& status) { return std::exchange(status.failure, error.what()) != error.what(); });
    }
    const Progress::Pause pause = has_more ? progress.pause() : progress.sleep(kLookInterval);
    co_await pause;
  }
}

Task<> Watch::show(Progress& progress) {
  std::optional<FrameReader> reader;
  std::vector<Rules> known_rules;
  BodyModels models;
  while (true) {
    const bool has_more = make_view(reader, known_rules, models);
    const Progress::Pause pause = has_more ? progress.pause() : progress.sleep();
    co_await pause;
  }
}

bool Watch::make_view(std::optional<FrameReader>& reader, std::vector<Rules>& known_rules,
                      BodyModels& models) {
  std::unique_lock lock(mutex_);
  if (!std::exchange(is_view_stale_, false)) return false;
  ViewRequest request = request_;
  const TraceIndex::State state = status_.index;
  // A frame is not shown until the index has passed its end, or the file's.
  is_viewing_ = true;
  if (request.frame >= state.frames && !state.is_complete) return false;
  request.frame = std::min(request.frame, state.frames);
  lock.unlock();
  std::shared_ptr<const FrameView> view;
  std::string failure;
  try {
    if (const std::vector<Rules> now = rules(); !reader || now != known_rules)
      reader.emplace(*trace_, known_rules = now);
    if (!reader->prepare(request.frame)) {
      lock.lock();
      return is_view_stale_ = true;
    }
    view = std::make_shared<const FrameView>(view_of(*reader, trace_->index, request, models));
  } catch (const std::exception& error) {
    failure = error.what();
  }
  lock.lock();
  if (!failure.empty() && trace_->index.state().generation == state.generation) {
    status_.failure = failure;
    ++status_.version;
  }
  if (view) view_.swap(view);
  is_viewing_ = false;
  return false;
}

void Watch::mark_view_stale() {
  is_view_stale_ = true;
  viewer_.wake();
}

bool Watch::update(Status& known) const {
  const std::scoped_lock lock(mutex_);
  if (known.version == status_.version) return false;
  known = status_;
  return true;
}

void Watch::request(const ViewRequest& request) {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(request_, request) == request) return;
  mark_view_stale();
}

void Watch::refresh() {
  const std::scoped_lock lock(mutex_);
  mark_view_stale();
}

std::shared_ptr<const FrameView> Watch::take_view(std::chrono::milliseconds timeout) {
  Job::wait_until({&viewer_, &judge_}, timeout, [&] {
    const std::scoped_lock lock(mutex_);
    return !is_view_stale_ && !is_viewing_;
  });
  const std::scoped_lock lock(mutex_);
  return std::exchange(view_, nullptr);
}

bool Watch::is_making_view() const {
  const std::scoped_lock lock(mutex_);
  return (is_view_stale_ || is_viewing_ || view_) && status_.failure.empty();
}

Series Watch::series() const {
  const std::scoped_lock lock(mutex_);
  const auto found = request_.plotted ? series_.find(*request_.plotted) : series_.end();
  return found != series_.end() ? found->second : Series();
}

void Watch::set_rules(std::string text) {
  const std::scoped_lock lock(mutex_);
  if (text == status_.rules) return;
  status_.rules = std::move(text);
  status_.judged = 0;
  ++status_.version;
  mark_view_stale();
}

std::vector<Rules> Watch::rules() const {
  const std::scoped_lock lock(mutex_);
  return {{rules_file_.empty() ? "rules" : file_name(rules_file_), status_.rules}};
}

}  // namespace plumb
