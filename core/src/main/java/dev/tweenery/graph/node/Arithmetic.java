package dev.tweenery.graph.node;

import dev.tweenery.check.Require;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/** The arithmetic of nodes, by React Native's rules. */
public enum Arithmetic implements DoubleBinaryOperator {
    ADD,
    SUBTRACT,
    MULTIPLY,
    /** Gives zero for a divisor of zero, which a size is until it has been measured. */
    DIVIDE;

    /** The remainder that has the sign of the modulus. */
    public static DoubleUnaryOperator modulo(double modulus) {
        if (Require.finite("modulus", modulus) == 0) {
            throw Require.refusal("modulus", "other than zero", modulus);
        }
        return value -> (value % modulus + modulus) % modulus;
    }

    @Override
    public double applyAsDouble(double a, double b) {
        return switch (this) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> b == 0 ? 0 : a / b;
        };
    }
}
