package dev.tweenery.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ObjectMap;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Property;
import java.util.Arrays;
import java.util.Locale;

/**
 * Values for a shader's uniforms. Runs write here, since a uniform can be set only while its program is bound, and
 * {@link #apply} sends them. Several can share one program, such as one for each enemy. Each value starts at zero.
 */
public final class ShaderUniforms {
    private final ShaderProgram shader;
    private final ObjectMap<String, Uniform> byName = new ObjectMap<>();
    private final Array<Uniform> all = new Array<>();

    /** Creates values for a program that has compiled. */
    public ShaderUniforms(ShaderProgram shader) {
        if (!shader.isCompiled()) {
            throw new IllegalArgumentException("the shader has not compiled: " + shader.getLog());
        }
        this.shader = shader;
    }

    /** A {@code float} uniform. */
    public static DoubleProperty<ShaderUniforms> number(String name) {
        return DoubleProperty.ofFloat(
                name, target -> target.value(name, Type.FLOAT).r, (target, x) -> target.value(name, Type.FLOAT).r = x);
    }

    /** A {@code vec2} uniform. */
    public static Property<ShaderUniforms, Vector2> vector2(String name) {
        return Property.inPlace(
                name,
                GdxConverters.VECTOR2,
                target -> {
                    Color value = target.value(name, Type.VEC2);
                    return new Vector2(value.r, value.g);
                },
                (target, in) -> store(in, target.value(name, Type.VEC2)));
    }

    /** A {@code vec3} uniform. */
    public static Property<ShaderUniforms, Vector3> vector3(String name) {
        return Property.inPlace(
                name,
                GdxConverters.VECTOR3,
                target -> {
                    Color value = target.value(name, Type.VEC3);
                    return new Vector3(value.r, value.g, value.b);
                },
                (target, in) -> store(in, target.value(name, Type.VEC3)));
    }

    /** A {@code vec4} uniform that holds a colour, with straight alpha. */
    public static Property<ShaderUniforms, Color> color(String name) {
        return Property.inPlace(
                name,
                GdxConverters.COLOR,
                target -> new Color(target.value(name, Type.VEC4)),
                (target, color) -> target.value(name, Type.VEC4).set(color),
                (target, in) -> GdxProperties.COLOR.setVector(target.value(name, Type.VEC4), in));
    }

    /**
     * Sends every value that has been used to the program, which must be bound. A batch draws late, so flush it first
     * if it holds anything that was meant for other values.
     */
    public void apply() {
        for (int i = 0; i < all.size; i++) {
            Uniform uniform = all.get(i);
            Color value = uniform.value;
            // By name, because locations change when a lost context is restored.
            switch (uniform.type) {
                case FLOAT -> shader.setUniformf(uniform.name, value.r);
                case VEC2 -> shader.setUniformf(uniform.name, value.r, value.g);
                case VEC3 -> shader.setUniformf(uniform.name, value.r, value.g, value.b);
                case VEC4 -> shader.setUniformf(uniform.name, value);
            }
        }
    }

    private static void store(double[] in, Color value) {
        value.r = (float) in[0];
        value.g = (float) in[1];
        value.b = in.length > 2 ? (float) in[2] : 0;
    }

    private Color value(String name, Type type) {
        Uniform uniform = byName.get(name);
        if (uniform == null || uniform.type != type) {
            if (!shader.hasUniform(name)) {
                throw new IllegalArgumentException("the shader has no uniform " + name + "; those that it uses are "
                        + Arrays.toString(shader.getUniforms()));
            }
            if (shader.getUniformType(name) != type.code) {
                throw new IllegalArgumentException(
                        "the uniform " + name + " is not a " + type.name().toLowerCase(Locale.ROOT));
            }
            uniform = new Uniform(name, type, new Color());
            byName.put(name, uniform);
            all.add(uniform);
        }
        return uniform.value;
    }

    private enum Type {
        FLOAT(GL20.GL_FLOAT),
        VEC2(GL20.GL_FLOAT_VEC2),
        VEC3(GL20.GL_FLOAT_VEC3),
        VEC4(GL20.GL_FLOAT_VEC4);

        private final int code;

        Type(int code) {
            this.code = code;
        }
    }

    /** The colour stands for any four floats, as a {@code vec4} does. Writing its fields clamps nothing. */
    private record Uniform(String name, Type type, Color value) {}
}
