/**
 * React Native's model: values, nodes computed from them, and bindings from nodes to properties. Each frame updates
 * what lies below the changed values, once and parents first. The interfaces here are not for implementing.
 */
@NullMarked
package dev.tweenery.graph;

import org.jspecify.annotations.NullMarked;
