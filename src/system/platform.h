#pragma once

namespace plumb {

/// Whether this is the build for a browser, which has no threads, less memory, and no files but those that it
/// is handed.
#ifdef __EMSCRIPTEN__
inline constexpr bool kIsBrowser = true;
#else
inline constexpr bool kIsBrowser = false;
#endif

#ifdef _WIN32
inline constexpr bool kIsWindows = true;
#else
inline constexpr bool kIsWindows = false;
#endif

}  // namespace plumb
