#include "platform/services.h"

#include <SDL.h>

#include <array>
#include <memory>
#include <stdexcept>
#include <utility>

#include "system/files.h"
#include "system/paths.h"
#include "text/language.h"
#include "text/utf8.h"

namespace plumb {
namespace {

std::array<SDL_Cursor*, ImGuiMouseCursor_COUNT> made_cursors{};

SDL_SystemCursor system_cursor(ImGuiMouseCursor cursor) {
  switch (cursor) {
    case ImGuiMouseCursor_TextInput: return SDL_SYSTEM_CURSOR_IBEAM;
    case ImGuiMouseCursor_ResizeAll: return SDL_SYSTEM_CURSOR_SIZEALL;
    case ImGuiMouseCursor_ResizeEW: return SDL_SYSTEM_CURSOR_SIZEWE;
    case ImGuiMouseCursor_Hand: return SDL_SYSTEM_CURSOR_HAND;
    default: return SDL_SYSTEM_CURSOR_ARROW;
  }
}

/// The one that `./run web` has built beside the program, or that was installed with it.
std::string read_web_page() {
  constexpr std::size_t kMaxBytes = std::size_t{64} << 20U;
  const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
  for (const char* place : {"web/plumbline.html", "../share/plumbline/plumbline.html"}) {
    if (const std::string path = join_path(folder ? folder.get() : "", place); is_regular_file(path))
      return read_regular_file(path, kMaxBytes);
  }
  return {};
}

}  // namespace

std::optional<std::string> read_clipboard() {
  return std::unique_ptr<char, decltype(&SDL_free)>(SDL_GetClipboardText(), SDL_free).get();
}

void write_clipboard(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

void set_pointer_shape(ImGuiMouseCursor shape) {
  SDL_Cursor*& cursor = made_cursors[static_cast<std::size_t>(shape)];
  if (cursor == nullptr) cursor = SDL_CreateSystemCursor(system_cursor(shape));
  SDL_SetCursor(cursor);
}

void free_pointer_shapes() {
  for (SDL_Cursor* cursor : std::exchange(made_cursors, {})) SDL_FreeCursor(cursor);
}

std::string own_site() { return {}; }

void write_web_page(const std::string& path, const std::string& fragment) {
  constexpr std::string_view kOpening = R"(<meta name="plumbline-opens" content=")";
  std::string page = read_web_page();
  const std::size_t at = page.find(kOpening);
  if (at == std::string::npos)
    throw std::runtime_error(
        tr("This copy of Plumbline has no web page to put the scene in. Make one with ./run web build, or "
           "open the scene's link in a browser and save it from there."));
  save_file(path, page.insert(at + kOpening.size(), fragment));
}

void show_error_dialog(const std::string& message) {
  SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Plumbline", valid_utf8(message).c_str(), nullptr);
}

void show_file_picker() {}

void print_page(const std::string& /*html*/) {}

void show_notices() {}

}  // namespace plumb
