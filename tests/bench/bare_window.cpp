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

BareWindow::BareWindow(int width, int height) : window_(std::pair(width, height)) {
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
  ImGui::SetNextWindowSize({300, 200});
  ImGui::Begin("Bare");
  ImGui::Text("Frame %d", ++frames_);
  ImGui::End();
  ImGui::Render();
  constexpr unsigned kColourAndDepth = 0x4100;
  reinterpret_cast<void (*)(unsigned)>(SDL_GL_GetProcAddress("glClear"))(kColourAndDepth);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  window_.swap();
}

}  // namespace plumb::bench
