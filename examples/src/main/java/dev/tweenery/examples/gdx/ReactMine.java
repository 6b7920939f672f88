package dev.tweenery.examples.gdx;

import static java.time.Duration.ofMillis;

import com.badlogic.gdx.math.MathUtils;
import dev.tweenery.Animator;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** The rules of {@link ReactGame}: mining finds gems, time hurts, and a gem heals. */
final class ReactMine {
    static final int KINDS = 200;

    private static final Motion BOUNCE = Motion.spring(ofMillis(600), 0.45);
    private static final Motion SETTLE = Motion.spring(ofMillis(500), 0);
    private static final float SECONDS_BETWEEN_HITS = 2;

    final AnimatedDouble shownHealth;
    final AnimatedDouble shownScore;

    private final BiConsumer<String, Object> events;
    private final int[] counts = new int[KINDS];
    private int health = 100;
    private int score;
    private int finds;
    private float untilHit = SECONDS_BETWEEN_HITS;

    ReactMine(Animator animator, BiConsumer<String, Object> events) {
        this.events = events;
        shownHealth = animator.value(health);
        shownScore = animator.value(score);
        Arrays.setAll(counts, kind -> MathUtils.random(3));
    }

    /** How many gems of each kind the player has. */
    List<Integer> counts() {
        return Arrays.stream(counts).boxed().toList();
    }

    void step(float seconds) {
        untilHit -= seconds;
        if (untilHit < 0) {
            untilHit = SECONDS_BETWEEN_HITS;
            health -= MathUtils.random(5, 12);
            if (health <= 0) {
                events.accept("died", score);
                health = 100;
                score = 0;
            }
            show();
        }
    }

    void mine() {
        int kind = MathUtils.random(KINDS - 1);
        int worth = 10 + kind;
        counts[kind]++;
        score += worth;
        events.accept("found", Map.of("id", ++finds, "item", kind, "worth", worth));
        show();
    }

    void use(int kind) {
        if (counts[kind] > 0) {
            counts[kind]--;
            health = Math.min(100, health + 15);
            show();
        }
    }

    private void show() {
        shownHealth.animateTo(health, BOUNCE);
        shownScore.animateTo(score, SETTLE);
    }
}
