/** The kinds of node, each as a vertex of the plan that implements the public interface. Not exported. */
@NullMarked
package dev.tweenery.graph.node;

import org.jspecify.annotations.NullMarked;
