package dev.tweenery.engine.plan;

/**
 * The commonest node by far, an interpolation of one straight segment, in the form that the plan can run from arrays.
 *
 * @param lowest the input is raised to this first
 * @param highest and lowered to this
 * @param start the input that gives {@code from}
 * @param width how much further the input that gives {@code to} lies
 * @param from the first output
 * @param to the second output
 */
public record Line(double lowest, double highest, double start, double width, double from, double to) {}
