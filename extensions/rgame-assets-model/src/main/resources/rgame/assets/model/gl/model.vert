#version 330 core

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 3) in vec2 texCoord0;
layout(location = 4) in vec2 texCoord1;
layout(location = 5) in vec4 color;
layout(location = 6) in uvec4 joints0;
layout(location = 7) in vec4 weights0;
layout(location = 8) in uvec4 joints1;
layout(location = 9) in vec4 weights1;

uniform mat4 viewProjection;
uniform mat4 world;
uniform int jointSets;
uniform samplerBuffer jointColumns;
uniform int texCoordSet;
uniform mat3 uvTransform;
uniform bool hasColors;

out vec3 worldPosition;
out vec3 worldNormal;
out vec2 uv;
out vec4 tint;

mat4 joint(uint index) {
    int first = 4 * int(index);
    return mat4(
        texelFetch(jointColumns, first), texelFetch(jointColumns, first + 1),
        texelFetch(jointColumns, first + 2), texelFetch(jointColumns, first + 3));
}

mat4 blend(uvec4 joints, vec4 weights) {
    return weights.x * joint(joints.x) + weights.y * joint(joints.y) + weights.z * joint(joints.z) + weights.w * joint(joints.w);
}

void main() {
    mat4 toWorld = world;
    if (jointSets > 0) {
        toWorld *= blend(joints0, weights0) + (jointSets > 1 ? blend(joints1, weights1) : mat4(0));
    }
    worldPosition = (toWorld * vec4(position, 1)).xyz;
    worldNormal = transpose(inverse(mat3(toWorld))) * normal;
    uv = (uvTransform * vec3(texCoordSet == 1 ? texCoord1 : texCoord0, 1)).xy;
    tint = hasColors ? color : vec4(1);
    gl_Position = viewProjection * vec4(worldPosition, 1);
    gl_PointSize = 2.0;
}
