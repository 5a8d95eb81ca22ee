#pragma once

// glad 2 names its header differently from glad 1.
#if __has_include(<glad/gl.h>)
#include <glad/gl.h>
#else
#include <glad/glad.h>
#endif
