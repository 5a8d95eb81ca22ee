#include "bench/bare_window.h"

#include <imgui.h>
#include <imgui_impl_opengl3.h>
#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

#include <stdexcept>

namespace plumb::bench {

BareWindow::BareWindow(int width, int height, Content content) : content_(content) {
  SDL_Init(SDL_INIT_VIDEO);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
    SDL_GL_SetAttribute(channel, 8);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
  window_ = SDL_CreateWindow("Bare", 0, 0, width, height, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
  context_ = SDL_GL_CreateContext(window_);
  if (context_ == nullptr) throw std::runtime_error(SDL_GetError());
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplSDL2_InitForOpenGL(window_, context_);
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

BareWindow::~BareWindow() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
  SDL_GL_DeleteContext(context_);
  SDL_DestroyWindow(window_);
  SDL_Quit();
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
  SDL_GL_SwapWindow(window_);
}

}  // namespace plumb::bench
