package app;

import dev.tweenery.curve.Curves;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.testing.AnimationTester;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

public final class Main {
    @RegisterExtension
    final AnimationTester tester = new AnimationTester();

    public static void main(String[] arguments) {
        SummaryGeneratingListener results = new SummaryGeneratingListener();
        LauncherDiscoveryRequestBuilder request =
                LauncherDiscoveryRequestBuilder.request().selectors(DiscoverySelectors.selectClass(Main.class));
        LauncherFactory.create().execute(request.build(), results);
        results.getSummary().getFailures().forEach(test -> test.getException().printStackTrace());
    }

    @Test
    void moves() {
        AnimatedDouble x = tester.animator().value(0);
        x.animateTo(100, Motion.timed(Duration.ofMillis(100), Curves.LINEAR));
        tester.pumpUntilSettled();
        System.out.println(x.get());
    }
}
