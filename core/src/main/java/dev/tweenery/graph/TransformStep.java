package dev.tweenery.graph;

/**
 * One entry of a transform, as a view is given it.
 *
 * @param operation a {@linkplain TransformOp#key key}, or any other name that a script has sent
 * @param amount a {@link Double}, or from a script also a text such as "50%" or a list
 */
public record TransformStep(String operation, Object amount) {}
