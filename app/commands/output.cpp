#include "commands/output.h"

#include <stdexcept>

#include "provenance.h"
#include "system/files.h"

namespace plumb {

void Output::require_replaceable(std::string_view replacement) const {
  constexpr std::size_t kMaxBytes = std::size_t{512} << 20U;
  if (is_forced || !is_regular_file(path) || is_stream(path)) return;
  std::string cause = tr("Plumbline did not write it");
  try {
    const std::string bytes = read_regular_file(path, kMaxBytes);
    const Provenance provenance = provenance_of(bytes);
    if (bytes.empty() || bytes == replacement || provenance == Provenance::Ours) return;
    if (provenance == Provenance::Edited)
      cause = tr("it has more in it than Plumbline wrote, or was changed");
  } catch (const std::runtime_error& error) {
    cause = error.what();
  }
  throw std::runtime_error(
      tr("cannot write {}: {}", path, tr("{}; choose another name, or add --force to replace it", cause)));
}

void Output::check(const Inputs& inputs) const {
  spare(inputs);
  require_replaceable();
}

void Output::write(std::string_view bytes) const {
  require_replaceable(bytes);
  save_file(path, bytes);
}

}  // namespace plumb
