// The ground far below the castle: banks of mist that darken toward the edges of the screen.
shader_type spatial;
render_mode specular_disabled, fog_disabled;

uniform vec3 ground : source_color;
uniform vec3 mist : source_color;
uniform sampler2D banks : repeat_enable, filter_linear;
uniform float bank_size = 26.0;
uniform float vignette : hint_range(0.0, 1.0) = 0.6;

varying vec2 place;

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xz;
}

void fragment() {
	float thickness = smoothstep(0.2, 1.0, texture(banks, place / bank_size).r);
	float edge = smoothstep(0.15, 0.8, distance(SCREEN_UV, vec2(0.5)));
	ALBEDO = mix(ground, mist, thickness) * (1.0 - vignette * edge);
}
