// See Vertices.java for the attributes.
attribute vec4 a_position;
attribute vec4 a_box;
attribute vec4 a_color;

uniform vec4 u_viewport;

varying vec4 v_box;
varying vec4 v_color;

#ifdef ROUNDED
attribute vec4 a_radii;
varying vec4 v_radii;
#endif

#ifdef DETAILED
attribute vec4 a_detail;
attribute vec4 a_extra;

varying vec4 v_detail;
varying vec4 v_extra;
varying vec3 v_mode; // The kind, its options and the opacity.
#endif

// libGDX gives up the lowest bit of alpha to keep a packed colour from being NaN.
vec4 premultiplied(vec4 bgra) {
    return vec4(bgra.bgr, 1.0) * min(1.0, bgra.a * (255.0 / 254.0));
}

void main() {
    float w = a_position.z;
    gl_Position = vec4(2.0 * (a_position.xy - w * u_viewport.xy) / u_viewport.zw - w, 0.0, w);
    v_box = a_box;
#ifdef ROUNDED
    v_radii = a_radii;
#endif
    float opacity = 2.0 * fract(a_position.w);
#ifndef DETAILED
    v_color = opacity * premultiplied(a_color);
#else
    float options = floor(a_position.w / 8.0);
    v_mode = vec3(floor(a_position.w) - 8.0 * options, options, opacity);
    v_color = premultiplied(a_color);
    v_extra = a_extra;
    v_detail = a_detail;
#endif
}
