#include "commands/traces.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <set>
#include <stdexcept>

#include "commands/commands.h"
#include "mesh/mesh.h"
#include "mesh/write_ply.h"
#include "provenance.h"
#include "scene/edit/mesh_lines.h"
#include "scene/scene_file.h"
#include "system/files.h"
#include "system/paths.h"
#include "system/work.h"
#include "text/terminal.h"
#include "text/utf8.h"
#include "trace/audit.h"
#include "trace/frame_export.h"
#include "trace/regression.h"

namespace plumb {
namespace {

/// Those beside the trace, and then the given ones.
std::vector<Rules> rules_for(const Source& source, const std::vector<std::string>& given) {
  std::vector<Rules> rules;
  if (const std::string file = rules_file_of(source.trace_file());
      !source.trace_file().empty() && file_exists(file))
    rules.push_back({file, read_rules(file)});
  rules.push_back({"--rule", {}});
  for (const std::string& rule : given) rules.back().text += as_rule(rule) + "\n";
  return rules;
}

TraceIndex::State index_all(const Source& source) {
  try {
    while (source.trace->index.extend(true)) {
    }
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(tr("cannot open {}: {}", source.name, error.what()));
  }
  return source.trace->index.state();
}

void warn(const Source& source, std::size_t line, const std::string& message) {
  print_line(stderr, located(source.name, Diagnostic{line, 1, message, true, {}}));
}

std::size_t chosen_frame(const Source& source, FrameReader& reader, std::optional<std::int64_t> number) {
  const std::size_t frames = index_all(source).frames;
  const TraceIndex& index = source.trace->index;
  if (number) {
    if (const std::optional<std::size_t> found = index.frame_numbered(*number)) return *found;
    throw std::runtime_error(
        tr("{} has no frame {}; its last is {}", source.name, *number, index.number_of(frames)));
  }
  for (std::size_t frame = 0; frame <= frames; ++frame) {
    if (std::ranges::any_of(verdicts_of(reader.frame(frame)), &Verdict::is_marked)) return frame;
  }
  return std::min<std::size_t>(frames, 1);
}

/// Whether the opening has claims and the last frame nothing, as when a loop ends its frames instead of
/// starting them.
bool ends_its_frames(const Source& source, std::size_t frames) {
  FrameReader reader(*source.trace, {});
  const auto entries = [&](std::size_t index) {
    const Frame& frame = reader.frame(index);
    return frame.layers[frame.own]->block()->entries();
  };
  return frames > 1 && std::ranges::count(entries(0), Block::Kind::Claim, &Block::Entry::kind) > 0 &&
         entries(frames).empty();
}

/// After many marks, how many each source line has.
void print_counts(const Source& source, const std::vector<Finding>& findings) {
  constexpr std::size_t kFew = 20;
  std::map<std::string, std::pair<std::size_t, std::size_t>> counts;  // With the first frame.
  for (const Finding& finding : findings) {
    if (finding.verdict.is_marked && !finding.verdict.source.empty())
      ++counts.try_emplace(valid_utf8(finding.verdict.source), 0, finding.frame).first->second.first;
  }
  if (findings.size() <= kFew || counts.size() > kFew) return;
  for (const auto& [where, count] : counts)
    print_line(stdout, fmt::format("{}: {}", source.name,
                                   tr("{} failed at {}, first in frame {}", count.first, where,
                                      source.trace->index.number_of(count.second))));
}

/// One for each line of the program or each rule that failed, since a long trace repeats them in every frame.
/// Claims that name no line of the program are one case, and so are all that passed.
void add_trace_cases(TestSuite& suite, const Source& source, const Tally& tally) {
  constexpr std::size_t kMaxQuoted = 20;
  std::map<std::pair<bool, std::string>, std::vector<const Finding*>> by_name;
  for (const Finding& finding : tally.findings) {
    const Verdict& verdict = finding.verdict;
    std::string name = verdict.source.empty() ? source.name : verdict.source;
    if (!verdict.file.empty()) name = fmt::format("{}:{}", verdict.file, verdict.line);
    by_name[{verdict.is_marked, name}].push_back(&finding);
  }
  for (const auto& [key, findings] : by_name) {
    std::string details;
    for (std::size_t i = 0; i < std::min(findings.size(), kMaxQuoted); ++i)
      details += located(source.name, *findings[i], source.trace->index) + "\n";
    if (findings.size() > kMaxQuoted)
      details += tr("and {} more like these", findings.size() - kMaxQuoted) + "\n";
    suite.cases.push_back({key.second, key.first ? TestCase::Outcome::Failed : TestCase::Outcome::Error,
                           findings[0]->verdict.message, details});
  }
  if (tally.passed > 0) suite.cases.push_back({tr("the claims and rules that hold")});
  if (suite.cases.empty())
    suite.cases.push_back(
        {source.name, TestCase::Outcome::Skipped, tr("the trace has no claim or rule to test")});
}

void warn_of_oddities(const Source& source, const TraceIndex::State& state, const Tally& tally) {
  if (state.torn_line != 0)
    warn(source, state.torn_line, tr("the trace stops in the middle of this statement, which is left out"));
  if (state.frames > 1 && tally.first_expect_frame == state.frames)
    warn(source, tally.first_expect_line,
         tr("this is tested on the last frame alone; to test it on all, put it before the first frame, or "
            "give it as --rule"));
  if (ends_its_frames(source, state.frames))
    warn(source, 1,
         tr("'frame' starts a frame, but this trace seems to end each with it; so the first one's shapes are "
            "in them all"));
}

/// Prints its bad lines, which the scene or test will lack. True if there are any.
bool report_bad_lines(const Source& source, const Frame& frame) {
  bool has_any = false;
  for (const Verdict& verdict : verdicts_of(frame)) {
    if (verdict.kind != Verdict::Kind::BadLine) continue;
    print_line(stderr, located(source.name, Finding{frame.index, verdict}, source.trace->index));
    has_any = true;
  }
  return has_any;
}

}  // namespace

int check_trace(const Source& source, const std::vector<std::string>& rules, TestSuite& suite) {
  const std::vector<Rules> all_rules = rules_for(source, rules);
  const TraceIndex::State state = index_all(source);
  constexpr std::size_t kMinInPart = 500;
  std::vector<Tally> parts(
      std::clamp<std::size_t>(state.frames / kMinInPart, 1, std::size_t{4} * processor_count()));
  in_parallel(parts.size(), processor_count(), [&](std::size_t part) {
    FrameReader reader(*source.trace, all_rules);
    parts[part] = judge_frames(reader, (state.frames + 1) * part / parts.size(),
                               (state.frames + 1) * (part + 1) / parts.size());
  });
  Tally tally;
  for (Tally& part : parts) tally.add(std::move(part));
  std::ranges::move(idle_rules(tally), std::back_inserter(tally.findings));

  constexpr std::size_t kMaxBadLines = 20;
  std::size_t failed = 0;
  std::size_t bad = 0;
  std::set<std::pair<std::string, std::size_t>> reported;  // A bad rule is bad in every frame.
  for (const Finding& finding : tally.findings) {
    const Verdict& verdict = finding.verdict;
    if (verdict.is_marked) {
      ++failed;
      print_line(stdout, located(source.name, finding, source.trace->index));
      if (verdict.file.empty() && verdict.line == state.doubtful_line && verdict.source.empty())
        warn(source, verdict.line, tr("this line has no ending, so it may have been cut short"));
    } else if (reported.emplace(verdict.file, verdict.line).second && ++bad <= kMaxBadLines) {
      print_line(stderr, located(source.name, finding, source.trace->index));
    }
  }
  if (bad > kMaxBadLines)
    print_line(stderr,
               fmt::format("{}: {}", source.name, tr("and {} more lines with errors", bad - kMaxBadLines)));
  warn_of_oddities(source, state, tally);
  print_counts(source, tally.findings);
  if (state.bytes == 0) throw std::runtime_error(tr("cannot open {}: {}", source.name, tr("it is empty")));
  add_trace_cases(suite, source, tally);
  if (tally.passed + failed + bad == 0) warn(source, 1, tr("the trace has no claim or rule to test"));
  std::string summary = tr(bad != 0 ? phrase("{} passed, {} failed; lines with errors were not checked")
                                    : phrase("{} passed, {} failed"),
                           tally.passed, failed);
  if (tally.untested > 0) summary = tr("{}; {} could not be tested", summary, tally.untested);
  print_line(stdout, fmt::format("{}: {}", source.name,
                                 tr(state.frames == 1 ? phrase("{} frame: {}") : phrase("{} frames: {}"),
                                    state.frames, summary)));
  if (bad != 0) return kBadInput;
  return failed != 0 ? kCheckFailed : 0;
}

Scene scene_of_frame(const Source& source, std::optional<std::int64_t> frame) {
  FrameReader reader(*source.trace, rules_for(source, {}));
  const Frame& chosen = reader.frame(chosen_frame(source, reader, frame));
  report_bad_lines(source, chosen);
  return WholeFrame(chosen, source.trace_file(), source.trace->folder).scene;
}

void write_recorded_meshes(const WholeFrame& whole, bool is_forced) {
  // Each is named for what is in it, so a file that holds anything else is somebody's own.
  for (const auto& [path, mesh] : whole.meshes) {
    const std::string bytes = ply_bytes(mesh->soup());
    if (is_forced || !loss_in_replacing(path) || has_contents(path, bytes)) continue;
    throw std::runtime_error(
        tr("cannot write {}: {}", path, tr("it holds another mesh than the frame's; move it away")));
  }
  whole.write_meshes();
}

int run_frame(const FrameOptions& options) {
  const Output& output = options.output;
  const bool is_file = !output.path.empty() && !is_stream(output.path);
  if (is_file && is_trace_file(output.path))
    throw std::runtime_error(tr("cannot write {}: {}", output.path, tr("it is a trace")));
  output.spare(inputs_of(options.trace));
  const Source source = open_source(options.trace);
  if (!source.trace)
    throw std::runtime_error(tr("cannot open {}: {}", source.name,
                                tr("it is not a trace, whose first line is 'plumbline trace 1'")));
  // A printed frame has no stamp, so a scene may yet prove to be the very one that is to be written.
  if (options.as_test || !output.path.ends_with(".plumb")) output.require_replaceable();
  FrameReader reader(*source.trace, rules_for(source, options.rules));
  const Frame& frame = reader.frame(chosen_frame(source, reader, options.frame));
  if (is_regular_file(output.path)) output.spare(inputs_of(frame, *source.trace));
  const int status = report_bad_lines(source, frame) ? kBadInput : 0;
  std::string text;
  if (options.as_test) {
    text = regression_test(frame);
  } else {
    const std::string folder = is_file ? parent_folder(output.path) : "";
    const WholeFrame whole(frame, source.trace_file(), is_file ? folder : source.trace->folder);
    text = text_for_folder(whole.scene, folder);
    output.require_replaceable(text);
    write_recorded_meshes(whole, output.is_forced);
  }
  if (output.path.empty()) {
    print_lines(stdout, text);
  } else {
    output.require_replaceable(text);
    save_file(output.path,
              is_file ? stamped(text, options.as_test ? CommentStyle::Cpp : CommentStyle::Scene) : text);
  }
  return status;
}

}  // namespace plumb
