#pragma once

#include <string>
#include <string_view>

#include "inputs.h"

namespace plumb {

/// What `-o` and `--force` say.
struct Output {
  std::string path;  ///< Empty if it was not given.
  bool is_forced = false;

  /// Throws std::runtime_error if the file is one of the inputs.
  void spare(const Inputs& inputs) const { refuse_to_replace(inputs, path); }
  /// Throws std::runtime_error if, with no `--force`, it holds anything but Plumbline's own untouched output
  /// or the very bytes that are to be written.
  void require_replaceable(std::string_view replacement = {}) const;
  /// Both, for before the work starts.
  void check(const Inputs& inputs) const;
  /// Checks again, since the work may have taken long. Throws std::runtime_error.
  void write(std::string_view bytes) const;
};

}  // namespace plumb
