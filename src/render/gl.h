#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#elif __has_include(<glad/gl.h>)  // glad 2 names its header differently from glad 1.
#include <glad/gl.h>
#else
#include <glad/glad.h>
#endif
