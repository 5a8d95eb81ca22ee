#pragma once

#include <string>
#include <string_view>

// A path is a std::string in UTF-8, on every platform. Where the system's names are plain bytes, any that are
// not UTF-8 pass through unchanged. On Windows either slash parts names, and these return forward ones.
// Nothing here throws.

namespace plumb {

// These look at the text alone.

/// `path` itself if it is absolute, or if `folder` is empty.
std::string join_path(std::string_view folder, std::string_view path);
/// "a" for "a/b.txt", and empty for "b.txt". A root is its own parent.
std::string parent_folder(std::string_view path);
/// "b.txt" for "a/b.txt", and empty for "a/".
std::string file_name(std::string_view path);
/// ".txt" for "a/b.tar.txt", and empty for "b" and ".b".
std::string file_extension(std::string_view path);
/// The extension starts with its dot, and replaces any that the path has.
std::string with_extension(std::string_view path, std::string_view extension);
/// With no ".", and each ".." cancelled against the name before it.
std::string normal_path(std::string_view path);
bool is_absolute_path(std::string_view path);
/// The way to `path` from `folder`. Empty if there is none, as from another drive.
std::string relative_path(std::string_view path, std::string_view folder);
/// Whether it is that folder or lies somewhere below it.
bool is_inside_folder(std::string_view path, std::string_view folder);

// These ask the system, and are empty if it cannot say. The working directory is `real_path("")`.

/// Joined to the working directory. Empty for an empty path.
std::string absolute_path(std::string_view path);
/// Absolute and normal, with symbolic links followed as far as the path exists.
std::string real_path(std::string_view path);

/// For a path that was found in a file in `folder`: the machine that it names, if that is neither the
/// folder's own nor on the local network. Such a path must not be looked at, since Windows would sign in
/// there as the user.
std::string untrusted_server_in(std::string_view path, std::string_view folder);

}  // namespace plumb
