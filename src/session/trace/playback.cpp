#include "session/trace/playback.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "scene/scene_file.h"
#include "system/files.h"
#include "text/utf8.h"
#include "trace/lines.h"

namespace plumb {

namespace {

void toggle_in(Groups& groups, std::string_view group) {
  if (groups.erase(std::string(group)) == 0) groups.emplace(group);
}

}  // namespace

using namespace std::chrono_literals;

void refuse_to_change_frame() {
  throw std::runtime_error(tr("A recorded frame cannot be changed. Ctrl+Shift+O opens a copy as a scene."));
}

Playback::Playback(std::shared_ptr<Trace> trace, const std::string& file)
    : watch_(std::move(trace), file.empty() ? "" : rules_file_of(file)) {}

Playback::News Playback::update() {
  const TraceIndex::State before = status_.index;
  News news{watch_.update(status_), false};
  const TraceIndex::State& now = status_.index;
  // Someone who has only watched wants to see what a running program writes.
  const bool is_being_written =
      before.is_complete && now.generation == before.generation && now.frames > before.frames;
  follows_ = follows_ || (is_being_written && !has_moved_);
  if (follows_) request_.frame = std::max<std::size_t>(now.frames, 1);
  if (played_to_ && is_current()) {
    const std::chrono::duration<double> each(1 / kFramesPerSecond);
    const auto due = static_cast<std::size_t>((Clock::now() - *played_to_) / each);
    *played_to_ += std::chrono::duration_cast<Clock::duration>(static_cast<double>(due) * each);
    request_.frame = std::min(frame() + due, now.frames);
    if (request_.frame == now.frames) {
      played_to_.reset();
      news.has_status = true;
    }
  }
  watch_.request(request_);
  wait_for_view(0ms);
  if (awaited_) {
    view_ = std::exchange(awaited_, nullptr);
    news.has_view = true;
    news.has_status = watch_.update(status_) || news.has_status;
  }
  if (request_.plotted && (news.has_status || news.has_view)) series_ = watch_.series();
  return news;
}

void Playback::wait_for_view(std::chrono::milliseconds timeout) {
  if (std::shared_ptr<const FrameView> made = watch_.take_view(timeout)) awaited_ = std::move(made);
}

std::chrono::milliseconds Playback::timeout() const {
  return played_to_ || watch_.is_making_view() ? 5ms : 100ms;
}

bool Playback::is_current() const {
  ViewRequest wanted = request_;
  wanted.frame = frame();
  return view_ && view_->request == wanted;
}

void Playback::go_to(std::size_t frame) {
  played_to_.reset();
  follows_ = false;
  has_moved_ = true;
  line_to_select.reset();
  request_.frame = std::min(frame, status_.index.frames);
}

void Playback::step(std::int64_t frames) {
  go_to(static_cast<std::size_t>(std::max<std::int64_t>(static_cast<std::int64_t>(frame()) + frames, 0)));
}

std::optional<std::size_t> Playback::mark(bool is_next) const {
  const std::vector<std::size_t>& marked = status_.marked;
  if (marked.empty()) return std::nullopt;
  if (!has_moved_ && is_next) return marked.front();
  if (is_next) {
    const auto later = std::ranges::upper_bound(marked, frame());
    return later != marked.end() ? *later : marked.front();
  }
  const auto here = std::ranges::lower_bound(marked, frame());
  return here != marked.begin() ? here[-1] : marked.back();
}

std::optional<std::size_t> Playback::next_run() const {
  const std::vector<std::size_t>& marked = status_.marked;
  if (marked.empty()) return std::nullopt;
  for (std::size_t i = 0; has_moved_ && i < marked.size(); ++i) {
    if (marked[i] > frame() && (i == 0 || marked[i - 1] + 1 != marked[i])) return marked[i];
  }
  return marked.front();
}

void Playback::follow() {
  go_to(status_.index.frames);
  follows_ = true;
}

void Playback::toggle_playing() {
  const bool was_playing = is_playing();
  go_to(!was_playing && frame() == status_.index.frames ? 1 : frame());
  if (!was_playing) played_to_ = Clock::now();
}

void Playback::set_filter(const std::string& words) { request_.filter = words; }

void Playback::toggle_trails() { request_.has_trails = !request_.has_trails; }

void Playback::pin(std::size_t line) { line_to_select = request_.pinned_line = line; }

void Playback::pin(const FrameView::Row& row) {
  const Block& block = *view_->blocks[row.block];
  pin(block.entries()[row.entry].line);
  request_.pinned_name = block.name(row.entry);
}

void Playback::toggle_folded(std::string_view group) { toggle_in(request_.toggled_groups, group); }

void Playback::toggle_hidden(std::string_view group) { toggle_in(request_.hidden_groups, group); }

void Playback::plot(std::optional<Measure> measure) {
  if (measure != request_.plotted) series_ = {};
  request_.plotted = std::move(measure);
}

void Playback::follow_with_camera(std::string name) {
  request_.followed = std::move(name);
  camera_anchor.reset();
}

void Playback::scroll(float notches) {
  constexpr float kSlack = 1e-3F;  // Ten tenths may add up to just under one.
  scrolled_ += notches;
  const float whole = std::trunc(scrolled_ + std::copysign(kSlack, scrolled_));
  scrolled_ -= whole;
  if (whole != 0) step(static_cast<std::int64_t>(whole));
}

std::string Playback::current_rules() {
  const std::string& file = watch_.rules_file();

  if (has_unwritten_rules_ || !is_regular_file(file)) return watch_.rules().front().text;
  return read_rules(file);
}

std::optional<Diagnostic> Playback::enter_rule(std::string_view line) {
  const std::string rule = as_rule(std::string(line));
  Block block;
  block.append(rule, 1);
  if (block.entries().size() != 1 || block.entries()[0].kind == Block::Kind::Claim) refuse_to_change_frame();
  if (block.entries()[0].kind != Block::Kind::Outline) {
    if (const std::optional<LineError>& error = block.parsed(0).error)
      return Diagnostic{1, character_count(line.substr(0, error->offset())) + 1, error->what(), false, {}};
  }
  const std::string text = current_rules();
  keep_rules(text + (text.empty() || text.ends_with('\n') ? "" : "\n") + std::string(block.text(0)) + "\n");
  return std::nullopt;
}

void Playback::remove_rule(std::string_view rule) {
  std::string text = current_rules();
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t begin = text.size() - rest.size();
    if (take_line(rest) != rule) continue;
    keep_rules(text.erase(begin, text.size() - rest.size() - begin));
    return;
  }
}

void Playback::keep_rules(const std::string& text) {
  watch_.set_rules(text);
  has_unwritten_rules_ = true;
  if (!watch_.rules_file().empty()) save_file(watch_.rules_file(), text);
  has_unwritten_rules_ = false;
}

}  // namespace plumb
