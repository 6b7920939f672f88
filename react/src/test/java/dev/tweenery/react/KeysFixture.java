package dev.tweenery.react;

import dev.tweenery.react.keyboard.KeyPress;
import dev.tweenery.react.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Adds keys, and a component {@code B}: a button of 100 by 40 that logs its {@code id} when it is pressed. */
abstract class KeysFixture extends RootFixture {
    static final String BUTTON = """
            import * as N from 'react-native'; import {useHostEvent} from 'tweenery';
            const B = ({id, style, ...rest}) =>
              <Pressable testID={id} onPress={() => console.log(id)} style={[{width: 100, height: 40}, style]} {...rest} />;
            const at = (left, top) => ({position: 'absolute', left, top});
            """;

    void show(String jsx) {
        show("", jsx);
    }

    /** Runs a component whose {@code step} is what {@link #step} last set. */
    void show(String statements, String jsx) {
        run(BUTTON + "export default function App({step = 0}) {" + statements + ";return <View style={{flex: 1}}>" + jsx
                + "</View>; }");
    }

    void step(int step) {
        root.setProps(Map.of("step", step));
        advance(20);
    }

    /** Presses and releases a key, and says whether the root used it. */
    boolean strike(String name) {
        KeyPress key = KeyPress.of(name);
        boolean used = root.keyDown(key);
        advance(20);
        root.keyUp(key);
        advance(20);
        return used;
    }

    /** The focused view after each of some keys. */
    List<String> walk(String keys) {
        List<String> visited = new ArrayList<>();
        for (String key : keys.split(" ", -1)) {
            strike(key);
            visited.add(focused());
        }
        return visited;
    }

    String focused() {
        View view = root.focusedView();
        return view == null ? "none" : view.testId();
    }
}
