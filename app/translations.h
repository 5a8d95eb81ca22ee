#pragma once

#include "session/documents/translations.h"
#include "source.h"

namespace plumb {

/// With the lessons that are embedded in this program.
inline std::shared_ptr<const Translation> translation_for(const Source& source, Language wanted) {
  return translation_for(source, wanted, built_in_lessons());
}

}  // namespace plumb
