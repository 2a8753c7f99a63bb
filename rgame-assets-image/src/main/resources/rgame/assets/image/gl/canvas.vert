// Programs puts the version and the defines in front.

layout(location = 0) in vec2 place;  // in the canvas's pixels, from the top left
layout(location = 1) in vec4 source; // the first and the last texel of the quad's rectangle
layout(location = 2) in vec4 color;

uniform vec2 canvasSize;

out vec2 texel;
flat out vec4 bounds;
flat out vec4 tint;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    texel = source.xy + corner * (source.zw + 1.0 - source.xy);
    bounds = source;
    tint = vec4(color.rgb * color.a, color.a);
    gl_Position = vec4(place / canvasSize * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}
