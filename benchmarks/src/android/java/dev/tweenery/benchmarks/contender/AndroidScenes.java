package dev.tweenery.benchmarks.contender;

import com.facebook.react.animated.NativeAnimatedNodesManager;
import com.facebook.react.bridge.ReadableArray;
import com.facebook.react.bridge.ReadableMap;
import dev.tweenery.android.AndroidHost;
import dev.tweenery.android.Bridge;
import dev.tweenery.benchmarks.workload.Field;
import dev.tweenery.benchmarks.workload.Scene;
import dev.tweenery.benchmarks.workload.Scenes;
import dev.tweenery.benchmarks.workload.Sprite;
import dev.tweenery.benchmarks.workload.Track;
import dev.tweenery.benchmarks.workload.Workload;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** React Native's Android driver. It is called directly, so it pays for neither its queue nor the bridge. */
final class AndroidScenes implements Scenes {
    @Override
    public Scene create(Workload workload, List<Track> tracks) {
        return new GraphScene(workload, tracks, new AndroidModule(tracks));
    }

    private static final class AndroidModule implements AnimatedModule {
        private final Sprite[] sprites;
        private final Field[] fields;
        private final NativeAnimatedNodesManager manager;
        private final IdentityHashMap<Map<String, ?>, ReadableMap> driverConfigs = new IdentityHashMap<>();

        AndroidModule(List<Track> tracks) {
            sprites = tracks.stream().map(Track::sprite).toArray(Sprite[]::new);
            fields = tracks.stream().map(Track::field).toArray(Field[]::new);
            manager = AndroidHost.manager((tag, props) -> show(tag / 2 - 1, props), (name, payload) -> {});
        }

        @Override
        public void create(int tag, Map<String, ?> config) {
            manager.createAnimatedNode(tag, Bridge.map(config));
        }

        @Override
        public void connect(int parent, int child) {
            manager.connectAnimatedNodes(parent, child);
        }

        @Override
        public void connectToView(int props, int view) {
            // Fabric's views have even tags.
            manager.connectAnimatedNodeToView(props, 2 * (view + 1));
        }

        @Override
        public void start(int id, int tag, Map<String, ?> config) {
            manager.startAnimatingNode(id, tag, driverConfigs.computeIfAbsent(config, Bridge::map), null);
        }

        @Override
        public void stop(int id) {
            manager.stopAnimation(id);
        }

        @Override
        public void setValue(int tag, double value) {
            manager.setAnimatedNodeValue(tag, value);
        }

        @Override
        public void frame(long nanos) {
            manager.runUpdates(nanos);
        }

        private void show(int view, ReadableMap props) {
            ReadableArray transform = Objects.requireNonNull(props.getArray("transform"));
            ReadableMap step = Objects.requireNonNull(transform.getMap(0));
            fields[view].set(sprites[view], (float) step.getDouble(fields[view].transform()));
        }
    }
}
