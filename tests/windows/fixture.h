#pragma once

#include <string>

namespace plumb::test {

/// For a shell command. inside/stand_in.c lists its roles.
inline constexpr const char* kStandIn = R"(wine "$PLUMBLINE_WINDOWS_BUILD/stand_in.exe" )";
/// The program's path as Windows has it, for a command line that is in double quotes.
inline constexpr const char* kExe = R"(\"Z:$PLUMBLINE_WINDOWS_BUILD/plumbline.exe\")";
/// For a shell command.
inline constexpr const char* kAppData = R"sh("$WINEPREFIX"/drive_c/users/"$(id -un)"/AppData)sh";

inline std::string stand_in(const std::string& arguments) { return kStandIn + arguments; }

inline std::string recorder_source() { return " '" SOURCE_FOLDER "/tests/windows/hosts/recorder.c'"; }

}  // namespace plumb::test
