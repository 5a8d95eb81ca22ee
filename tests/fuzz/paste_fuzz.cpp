#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "paste/paste.h"

/// Any text is refused with a message, or gives lines that a scene reads as that many defined points.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace plumb;
  Scene scene;
  Pasted pasted;
  try {
    pasted = read_pasted({reinterpret_cast<const char*>(bytes), size}, scene);
  } catch (const std::runtime_error&) {
    return 0;
  }
  scene.edit_lines({{}, pasted_lines(pasted, Joining::Points, scene)});
  if (scene.objects().size() != pasted.points.size()) std::abort();
  for (const Object& object : scene.objects()) {
    if (!object.value || object.value->type != Type::Point || !object.value->is_defined()) std::abort();
  }
  return 0;
}
