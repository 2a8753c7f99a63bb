// Programs puts the version and the defines in front. Each quad is a line of cells: see Quads.

layout(location = 0) in vec2 place; // in the canvas's pixels, from the top left
layout(location = 1) in vec4 shape; // a cell's width and height in texels, the first cell's index, and their count
layout(location = 2) in vec4 color;

uniform vec2 canvasSize;

out vec2 inQuad; // in texels, from the first cell's corner
flat out vec4 quad;
flat out vec4 tint;

void main() {
    inQuad = shape.xy * vec2((gl_VertexID & 1) * shape.w, (gl_VertexID >> 1) & 1);
    quad = shape;
    tint = vec4(color.rgb * color.a, color.a);
    gl_Position = vec4(place / canvasSize * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}
