#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "explain/scene_drawing.h"
#include "trace/audit.h"
#include "trace/regression.h"
#include "trace/view.h"

/// Any lines make a trace whose frames can be judged, drawn and made into tests.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace plumb;
  const std::string text(reinterpret_cast<const char*>(bytes), size);
  Trace trace(TraceBytes::of_text("plumbline trace 1\n" + text));
  while (trace.index.extend(size % 2 == 0)) {
  }
  const TraceIndex::State state = trace.index.state();
  if (state.bytes > size + 18) std::abort();
  FrameReader reader(trace, {{"rules", text.substr(text.rfind('#') + 1)}});
  const Tally tally = judge_frames(reader, 0, state.frames + 1);
  for (const Finding& finding : tally.findings) located("trace", finding, trace.index);
  idle_rules(tally);
  const std::size_t frame = tally.findings.empty() ? state.frames : tally.findings.back().frame;
  BodyModels models;
  const FrameView view =
      view_of(reader, trace.index, {frame, size % 3 == 0 ? "-P" : "", size % 7, true}, models);
  figure_of(Styles(view.scene));
  try {
    regression_test(reader.frame(frame));
  } catch (const std::runtime_error&) {
    return 0;  // It has nothing to test.
  }
  return 0;
}
