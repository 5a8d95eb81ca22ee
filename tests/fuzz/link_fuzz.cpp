#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "session/sharing/link.h"
#include "text/utf8.h"

/// Any bytes are a fragment whose scene is unpacked or refused, and an address that is taken or refused. As a
/// scene, they come back from their own link unchanged. A scene is UTF-8 with no NUL.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace plumb;
  const std::string_view text(reinterpret_cast<const char*>(bytes), size);
  const Link link = read_fragment(text);
  if (text == valid_utf8(text) && text.find('\0') == std::string_view::npos) {
    Link own;
    own.packed_scene = pack_scene(text);
    if (unpack_scene(read_fragment(fragment_of(own)).packed_scene.value_or("")) != text) std::abort();
  }
  try {
    if (link.packed_scene && unpack_scene(*link.packed_scene).size() > kMaxLinkedBytes) std::abort();
    site_address(text);
  } catch (const std::runtime_error&) {
    return 0;
  }
  return 0;
}
