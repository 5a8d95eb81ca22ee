#include "mesh/read/crlf_damage.h"

#include "mesh/read/refuse.h"

namespace plumb {

void reject_crlf_damage(std::string_view bytes, std::size_t excess) {
  if (excess == 0) return;
  std::size_t gained = 0;
  for (std::size_t at = bytes.find('\n'); at != std::string_view::npos; at = bytes.find('\n', at + 1)) {
    if (at == 0 || bytes[at - 1] != '\r') return;
    ++gained;
  }
  if (gained == excess)
    refuse("its binary data was damaged by turning line endings into CRLF; write or copy it as binary");
}

}  // namespace plumb
