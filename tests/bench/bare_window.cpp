#include "bench/bare_window.h"

#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

namespace plumb::bench {

BareWindow::BareWindow(int width, int height, Content content)
    : window_(std::pair(width, height)), content_(content) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplSDL2_InitForOpenGL(SDL_GL_GetCurrentWindow(), SDL_GL_GetCurrentContext());
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

BareWindow::~BareWindow() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

void BareWindow::step() {
  SDL_Event event;
  while (SDL_PollEvent(&event) != 0) ImGui_ImplSDL2_ProcessEvent(&event);
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  ImGui::NewFrame();
  const auto panel = [&](const char* name, ImVec2 at, ImVec2 size, int lines) {
    ImGui::SetNextWindowPos(at);
    ImGui::SetNextWindowSize(size);
    ImGui::Begin(name);
    for (int line = 0; line < lines; ++line) ImGui::Text("Line %d of frame %d", line, frames_);
    ImGui::End();
  };
  ++frames_;
  if (content_ == Content::OneLine) {
    panel("Bare", {60, 60}, {300, 200}, 1);
  } else {
    panel("Left", {0, 46}, {256, 644}, 20);
    panel("Right", {909, 46}, {371, 644}, 20);
  }
  ImGui::Render();
  constexpr unsigned kColourAndDepth = 0x4100;
  reinterpret_cast<void (*)(unsigned)>(SDL_GL_GetProcAddress("glClear"))(kColourAndDepth);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  window_.swap();
}

}  // namespace plumb::bench
