#include "paste/paste.h"

#include <fmt/format.h>

#include <cstdio>
#include <stdexcept>

#include "commands/commands.h"
#include "scene/scene_file.h"
#include "text/language.h"
#include "text/readings.h"

namespace plumb {

int run_paste(const std::string& shape) {
  Joining joining = Joining::Points;
  if (shape == "segment") joining = Joining::Segment;
  if (shape == "triangle") joining = Joining::Triangle;
  if (shape == "path") joining = Joining::Path;
  const Scene empty;
  std::string text;
  Pasted pasted;
  try {
    text = read_scene_file("-");
    pasted = read_pasted(text, empty);
  } catch (const InputError& error) {
    fmt::print(stderr, "plumbline: {}\n", tr("cannot read the text: {}", error.what()));
    for (const Reading& reading : error.readings())
      fmt::print(stderr, "\n# {}\n{}", reading.label, reading.text);
    return kBadInput;
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(tr("cannot read the text: {}", error.what()));
  }
  if (pasted.is_scene_lines()) {
    fmt::print("{}{}", text, text.ends_with('\n') ? "" : "\n");
    return report_diagnostics({"<stdin>", {}, {}, Scene(text), {}});
  }
  if (const std::size_t count = pasted.points.size(); !can_join(count, joining)) {
    throw std::runtime_error(
        tr(count == 1 ? phrase("cannot make a {} of {} point") : phrase("cannot make a {} of {} points"),
           tr(joining == Joining::Path ? phrase("path") : shape), count));
  }
  for (const std::string& note : pasted.notes) fmt::print(stderr, "plumbline: {}\n", tr("note: {}", note));
  for (const std::string& line : pasted_lines(pasted, joining, empty)) fmt::print("{}\n", line);
  return 0;
}

}  // namespace plumb
