/** Records what animators do, and turns a recording into a page to study. */
module dev.tweenery.inspector {
    requires transitive dev.tweenery.nativedriver;
    requires com.fasterxml.jackson.core;
    // Only for reports; a program that writes them requires these too.
    requires static org.eclipse.elk.alg.layered;
    requires static org.eclipse.elk.core;
    requires static org.eclipse.elk.graph;
    requires static org.eclipse.emf.common;
    requires static org.eclipse.emf.ecore;
    requires static org.jspecify;

    exports dev.tweenery.inspector;

    provides dev.tweenery.engine.Recorder with
            dev.tweenery.inspector.capture.PropertyRecorder;
}
