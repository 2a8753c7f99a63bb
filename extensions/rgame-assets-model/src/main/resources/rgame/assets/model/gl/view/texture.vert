#version 330 core

uniform vec4 place;

out vec2 uv;

void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(place.xy + place.zw * vec2(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y), 0, 1);
}
