// A shield that burns away as u_progress goes from 0 to 1.
#ifdef GL_ES
precision mediump float;
#endif

uniform float u_progress;
uniform vec4 u_edge;
uniform sampler2D u_texture; // Noise.

varying vec4 v_color;
varying vec2 v_texCoords;

void main() {
    vec2 point = 2.0 * v_texCoords - 1.0;
    float outline = max(length(vec2(abs(point.x) + 0.8, max(point.y + 0.4, 0.0))) - 1.6, 0.2 * abs(point.x) - point.y - 0.98);
    vec3 paint = outline > -0.12 ? vec3(0.85, 0.9, 1.0) : point.x < 0.0 ? vec3(0.31, 0.55, 1.0) : vec3(0.22, 0.41, 0.85);
    float noise = 0.7 * texture2D(u_texture, 0.3 * v_texCoords).a + 0.3 * texture2D(u_texture, v_texCoords).a;
    float left = noise - mix(-0.1, 0.9, u_progress);
    float alpha = smoothstep(0.0, 0.02, left) * (1.0 - smoothstep(-0.025, 0.0, outline));
    gl_FragColor = v_color * vec4(mix(u_edge.rgb, paint, smoothstep(0.04, 0.09, left)), alpha);
}
