package dev.tweenery.react;

import java.util.HashMap;
import java.util.Map;

/** Runs a scroll view of numbered items, 100 long unless {@code size} says otherwise, whose props a test changes. */
abstract class ScrollFixture extends RootFixture {
    /** How far a release at 1000 points a second coasts, with 0.135 of the speed left after each second. */
    static final double COAST = -1000 / Math.log(0.135);

    private static final String LIST = """
            export default function App({first = 0, count = 20, size = 100, call, ...props}) {
              const ref = useRef();
              useEffect(() => { if (call) ref.current[call[0]](call[1]); }, [JSON.stringify(call)]);
              const axis = props.horizontal ? 'x' : 'y';
              return <ScrollView testID="list" ref={ref} {...props}
                  onScrollEndDrag={e => props.tellsSpeed && console.log('speed', e.nativeEvent.velocity[axis].toFixed(2))}
                  onMomentumScrollEnd={e => console.log('rest', Math.round(e.nativeEvent.contentOffset[axis]))}>
                {Array.from({length: count}, (_, i) => <View key={first + i} testID={'item' + (first + i)}
                  style={props.horizontal ? {width: size} : {height: size}} />)}
              </ScrollView>;
            }
            """;

    private final Map<String, Object> props = new HashMap<>();

    RootBuilder list(Map<String, ?> first) {
        props.clear();
        props.putAll(first);
        return app(LIST).props(Map.copyOf(props));
    }

    void change(Map<String, ?> changes) {
        props.putAll(changes);
        root.setProps(props);
        advance(0);
    }

    /** The distance from the content's start. */
    double offset() {
        return Math.abs(view("list").scrollX()) + view("list").scrollY();
    }

    /** Drags up by a distance in 200 ms, and lets go. */
    void fling(double distance) {
        drag(200, 200, 0, -distance);
        root.pointerUp(200, 200 - distance);
    }

    /** Drags up by a distance, holds still, and lets go. */
    void place(double distance) {
        drag(200, 200, 0, -distance);
        advance(200);
        root.pointerUp(200, 200 - distance);
    }

    /** A trackpad's swipe and its momentum: about 170 points in 1.2 s. */
    void swipe(double directionX, double directionY) {
        for (int i = 0; i < 75; i++) {
            double distance = 7.2 * Math.pow(0.96, i);
            root.wheel(200, 50, directionX * distance, directionY * distance);
            advance(16);
        }
    }
}
