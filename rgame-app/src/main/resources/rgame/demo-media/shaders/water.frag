#version 330 core
#include "waves.glsl"

const float SHINE = 0.22;

uniform sampler2D ground; // what has been drawn so far
uniform vec3 view;        // the world's x and y at the window's top left corner, and the zoom
uniform float seconds;

out vec4 color;

void main() {
    color = texelFetch(ground, ivec2(gl_FragCoord.xy), 0);
    bool isWater = color.b > color.r + 0.3 && color.b > color.g;
    if (isWater) {
        vec2 onScreen = vec2(gl_FragCoord.x, textureSize(ground, 0).y - gl_FragCoord.y);
        // Whole pixels of the world, like those of the tiles.
        vec2 place = floor(view.xy + onScreen / view.z);
        color.rgb = mix(color.rgb, vec3(0.9, 1.0, 1.0), SHINE * crest(place, seconds));
    }
}
