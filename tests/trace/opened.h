#pragma once

#include <fmt/format.h>

#include "trace/audit.h"
#include "trace/view.h"

namespace plumb::test {

/// A trace from its text, indexed to its end.
struct Opened {
  explicit Opened(const std::string& text, const std::string& rules = {})
      : trace(TraceBytes::of_text(text)), reader(trace, {{"rules", rules}}) {
    while (trace.index.extend(true)) {
    }
  }

  Tally tally() { return judge_frames(reader, 0, trace.index.state().frames + 1); }
  /// As frame:line.
  std::vector<std::string> findings() {
    std::vector<std::string> all;
    for (const Finding& finding : tally().findings)
      all.push_back(fmt::format("{}:{}{}", trace.index.number_of(finding.frame), finding.verdict.line,
                                finding.verdict.is_marked ? "" : " bad"));
    return all;
  }
  FrameView view(const ViewRequest& request) { return view_of(reader, trace.index, request, models); }

  Trace trace;
  FrameReader reader;
  BodyModels models;
};

}  // namespace plumb::test
