#include "render/shader_program.h"

#include <algorithm>
#include <array>
#include <bit>
#include <stdexcept>
#include <string>

#include "embedded/shaders.h"
#include "system/platform.h"
#include "text/lookup.h"

namespace plumb {
namespace {

void attach(GLuint program, GLenum stage, const std::string& file) {
  const auto* source = find_row(embedded::kShaders, file, &embedded::File::name);
  // The sources keep to what GLSL 3.30 and GLSL ES 3.00 share, so only this first line differs.
  const std::string text =
      (kIsBrowser ? "#version 300 es\n" : "#version 330 core\n") + std::string(source->text);
  const char* start = text.c_str();
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &start, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

}  // namespace

ShaderProgram::ShaderProgram(std::string_view name, std::size_t stride,
                             std::initializer_list<Attribute> attributes)
    : program_(glCreateProgram()) {
  attach(program_, GL_VERTEX_SHADER, std::string(name) + ".vert");
  attach(program_, GL_FRAGMENT_SHADER, std::string(name) + ".frag");
  glLinkProgram(program_);
  GLint linked = GL_FALSE;
  glGetProgramiv(program_, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    std::array<char, 1024> log{};
    glGetProgramInfoLog(program_, log.size(), nullptr, log.data());
    glDeleteProgram(program_);
    throw std::runtime_error("the OpenGL driver rejected the " + std::string(name) +
                             " shader: " + log.data());
  }
  glGenVertexArrays(1, &array_);
  glGenBuffers(1, &vertices_);
  glGenBuffers(1, &indices_);
  glBindVertexArray(array_);
  glBindBuffer(GL_ARRAY_BUFFER, vertices_);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
  GLuint location = 0;
  for (const Attribute& attribute : attributes) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location++, attribute.count, attribute.is_colour ? GL_UNSIGNED_BYTE : GL_FLOAT,
                          attribute.is_colour ? GL_TRUE : GL_FALSE, static_cast<GLsizei>(stride),
                          buffer_offset(attribute.offset));
  }
}

ShaderProgram::~ShaderProgram() {
  glDeleteBuffers(1, &indices_);
  glDeleteBuffers(1, &vertices_);
  glDeleteVertexArrays(1, &array_);
  glDeleteProgram(program_);
}

void ShaderProgram::use(float width, float height) const {
  glUseProgram(program_);
  glBindVertexArray(array_);
  glBindBuffer(GL_ARRAY_BUFFER, vertices_);
  glUniform2f(glGetUniformLocation(program_, "viewport"), width, height);
}

void ShaderProgram::set_texture_unit(const char* sampler, int unit) const {
  glUniform1i(glGetUniformLocation(program_, sampler), unit);
}

void add_quad_indices(std::size_t first, std::vector<std::uint32_t>& indices) {
  for (const std::size_t corner : {0U, 1U, 2U, 2U, 1U, 3U})
    indices.push_back(static_cast<std::uint32_t>(first + corner));
}

void clear_to(Rgba colour, GLbitfield also) {
  const auto share = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
  glClearColor(share(colour.r), share(colour.g), share(colour.b), 1);
  glClear(GL_COLOR_BUFFER_BIT | also);
}

const void* buffer_offset(std::size_t bytes) { return std::bit_cast<const void*>(bytes); }

}  // namespace plumb
