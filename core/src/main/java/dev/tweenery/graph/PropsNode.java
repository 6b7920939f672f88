package dev.tweenery.graph;

import dev.tweenery.frame.Subscription;
import java.util.Map;

/** The named, animated properties of one view. The keys of a style among them count as its own. */
public interface PropsNode extends Node<Map<String, Object>> {
    /** Writes every prop to a view now, and from then on those that change. */
    <V> Subscription bind(V view, PropWriter<? super V> writer);
}
