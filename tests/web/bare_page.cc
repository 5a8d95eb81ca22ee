// Stock ImGui on WebGL 2 at 1280x720, with what tests/bench/bare_window.cpp shows on a desktop.

#include <GLES3/gl3.h>
#include <emscripten/html5_webgl.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

extern "C" void draw_frame(int frame, bool has_panels) {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
  const auto panel = [&](const char* name, ImVec2 at, ImVec2 size, int lines) {
    ImGui::SetNextWindowPos(at);
    ImGui::SetNextWindowSize(size);
    ImGui::Begin(name);
    for (int line = 0; line < lines; ++line) ImGui::Text("Line %d of frame %d", line, frame);
    ImGui::End();
  };
  if (has_panels) {
    panel("Left", {0, 46}, {256, 644}, 20);
    panel("Right", {909, 46}, {371, 644}, 20);
  } else {
    panel("Bare", {60, 60}, {300, 200}, 1);
  }
  ImGui::Render();
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

int main() {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.alpha = attributes.antialias = false;
  emscripten_webgl_make_context_current(emscripten_webgl_create_context("canvas", &attributes));
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().DisplaySize = {1280, 720};
  ImGui_ImplOpenGL3_Init("#version 300 es");
}
