#pragma once

#include <memory>
#include <string>

#include "session/documents/source.h"
#include "text/language.h"

// Where a scene's translation comes from.

namespace plumb {

/// NAME.ja.po for NAME.plumb, whether or not it exists. Empty for an empty path.
std::string translation_file(const std::string& scene, Language wanted);

/// A file that cannot be read gives a translation with a refusal.
std::shared_ptr<const Translation> read_translation(const std::string& file);

/// NAME.ja.po beside NAME.plumb. Failing that, the built-in lesson's, for the lesson itself or a scene with
/// its title. Null if there is none.
std::shared_ptr<const Translation> translation_for(const Source& source, Language wanted,
                                                   const Lessons& lessons);

/// Whether the file beside the scene has come, gone or changed since the scene took its translation.
bool has_new_translation(const Source& source);

}  // namespace plumb
