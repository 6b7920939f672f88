package dev.tweenery.examples.docs;

import dev.tweenery.Animator;
import dev.tweenery.nativedriver.AnimatedHost;
import dev.tweenery.nativedriver.NativeAnimatedModule;
import dev.tweenery.nativedriver.NativeDriver;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The code in docs/native-driver.md. */
final class NativeDriverSnippets {
    private NativeDriverSnippets() {}

    static NativeDriver fade(Animator animator, Map<Integer, Map<String, Object>> views) {
        AnimatedHost<Map<String, Object>> host = new AnimatedHost<>() {
            @Override
            public @Nullable Map<String, Object> findView(int tag) {
                return views.get(tag);
            }

            @Override
            public void set(Map<String, Object> view, String name, Object value) {
                view.put(name, value);
            }
        };
        NativeDriver driver = new NativeDriver(animator, host, fault -> System.err.println(fault));

        NativeAnimatedModule module = driver.module(); // for any thread
        module.startOperationBatch();
        module.createAnimatedNode(1, Map.of("type", "value", "value", 0));
        module.createAnimatedNode(2, Map.of("type", "props", "props", Map.of("opacity", 1)));
        module.connectAnimatedNodes(1, 2);
        module.connectAnimatedNodeToView(2, 7);
        module.startAnimatingNode(1, 1, Map.of("type", "frames", "frames", List.of(0, 0.4, 0.8, 1), "toValue", 1));
        module.finishOperationBatch();

        driver.commit(); // on the frame thread, once view 7 is mounted
        return driver;
    }

    static void endTurn(Animator animator, NativeDriver driver, Runnable mountViews) {
        long mark = driver.module().mark();
        animator.post(() -> {
            mountViews.run();
            driver.commit(mark);
        });
    }
}
