package dev.tweenery.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class Matrix4Test {
    @Test
    void rotationGoesTheShorterWayAndKeepsItsSize() {
        assertClose(Matrix4.lerp(rotation(-100), rotation(100), 0.5), rotation(180));
        assertClose(Matrix4.lerp(rotation(10), rotation(-30), 0.5), rotation(-10));
    }

    @Test
    void skewIsKept() {
        assertClose(Matrix4.lerp(Matrix4.IDENTITY, plane(1, 0, 0.6, 1), 0.5), plane(1, 0, 0.3, 1));
    }

    @Test
    void aFlipOnEitherAxisDoesNotSpin() {
        assertClose(Matrix4.lerp(Matrix4.IDENTITY, plane(-1, 0, 0, 1), 0.25), plane(0.5, 0, 0, 1));
        assertClose(Matrix4.lerp(plane(1, 0, 0, -1), Matrix4.IDENTITY, 0.25), plane(1, 0, 0, -0.5));
    }

    @Test
    void itCanGrowFromAScaleOfZero() {
        assertClose(Matrix4.lerp(plane(0, 0, 0, 0), Matrix4.IDENTITY, 0.25), plane(0.25, 0, 0, 0.25));
    }

    @Test
    void aCardTurnsUnderAFixedPerspective() {
        assertClose(Matrix4.lerp(card(0), card(120), 0.5), card(60));
    }

    /** Small whole entries make many of these mirrored, skewed or flattened. */
    @Property(seed = "1")
    void noTransformJumpsAtEitherEnd(
            @ForAll @net.jqwik.api.constraints.Size(24) List<@IntRange(min = -2, max = 2) Integer> entries) {
        Matrix4 from = affine(entries.subList(0, 12));
        Matrix4 to = affine(entries.subList(12, 24));
        assertClose(Matrix4.lerp(from, to, 1e-13), from);
        assertClose(Matrix4.lerp(from, to, 1 - 1e-13), to);
    }

    @Test
    void itIsAnImmutableValueInColumnMajorOrder() {
        double[] entries = Matrix4.IDENTITY.toArray();
        entries[13] = 7;
        Matrix4 moved = Matrix4.of(entries);
        entries[13] = -0.0;
        assertThat(moved.get(1, 3)).isEqualTo(7);
        assertThat(Matrix4.of(entries))
                .isEqualTo(Matrix4.IDENTITY)
                .hasSameHashCodeAs(Matrix4.IDENTITY)
                .isNotEqualTo(moved);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Matrix4.of(1, 2))
                .withMessage("the number of entries must be 16, but was 2");
    }

    private static Matrix4 affine(List<Integer> columns) {
        double[] entries = Matrix4.IDENTITY.toArray();
        for (int i = 0; i < 12; i++) {
            entries[i + i / 3] = columns.get(i);
        }
        return Matrix4.of(entries);
    }

    private static Matrix4 plane(double a, double b, double c, double d) {
        return Matrix4.of(a, b, 0, 0, c, d, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
    }

    private static Matrix4 rotation(double degrees) {
        double angle = Math.toRadians(degrees);
        return plane(Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle));
    }

    /** A turn about y, seen from 1,000 units away. */
    private static Matrix4 card(double degrees) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        return Matrix4.of(cos, 0, -sin, -sin / 1000, 0, 1, 0, 0, sin, 0, cos, cos / 1000, 0, 0, 0, 1);
    }

    private static void assertClose(Matrix4 actual, Matrix4 expected) {
        assertThat(actual.toArray()).containsExactly(expected.toArray(), within(1e-10));
    }
}
