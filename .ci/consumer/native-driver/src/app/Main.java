package app;

import dev.tweenery.Animator;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.nativedriver.AnimatedHost;
import dev.tweenery.nativedriver.NativeAnimatedModule;
import dev.tweenery.nativedriver.NativeDriver;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public final class Main implements AnimatedHost<Map<String, Object>> {
    private final Map<String, Object> props = new HashMap<>();

    public static void main(String[] arguments) {
        ManualFrameSource frames = new ManualFrameSource();
        Main host = new Main();
        NativeDriver driver = new NativeDriver(new Animator(frames), host, fault -> System.err.println(fault));
        NativeAnimatedModule module = driver.module();
        module.createAnimatedNode(1, Map.of("type", "value", "value", 0));
        module.createAnimatedNode(2, Map.of("type", "props", "props", Map.of("width", 1)));
        module.connectAnimatedNodes(1, 2);
        module.connectAnimatedNodeToView(2, 7);
        module.startAnimatingNode(1, 1, Map.of("type", "frames", "frames", List.of(0, 0.5, 1), "toValue", 100));
        driver.commit();
        while (frames.isFrameRequested()) {
            frames.step(Duration.ofMillis(10));
        }
        System.out.println(host.props.get("width"));
    }

    @Override
    public Map<String, Object> findView(int tag) {
        return props;
    }

    @Override
    public void set(Map<String, Object> view, String name, Object value) {
        view.put(name, value);
    }
}
