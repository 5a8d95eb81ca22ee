precision highp float;
uniform sampler2D colours;
in vec2 v_texel;
out vec4 result;

void main() { result = texelFetch(colours, ivec2(v_texel), 0); }
