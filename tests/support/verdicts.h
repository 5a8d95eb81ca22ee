#pragma once

#include "mesh/store.h"
#include "trace/frame.h"
#include "trace/lines.h"

namespace plumb {

/// For the lines of a trace's frame that stand alone. The verdicts have no places.
inline std::vector<Verdict> judge_lines(std::string_view lines) {
  MeshStore meshes;
  Surroundings surroundings{Up::Z, &meshes, {}, nullptr, 0};
  for (std::string_view rest = lines; !rest.empty();)
    surroundings.up = up_line(take_line(rest)).value_or(surroundings.up);
  auto block = std::make_shared<Block>();
  block->append(std::string(lines), 1);
  Frame frame;
  frame.layers = {std::make_shared<const Bindings>(block, Bindings::Role::Frame,
                                                   std::vector<const Bindings*>(), nullptr, surroundings)};
  std::vector<Verdict> verdicts = verdicts_of(frame);
  for (Verdict& verdict : verdicts) verdict.place = {};
  return verdicts;
}

}  // namespace plumb
