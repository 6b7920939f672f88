package dev.tweenery.examples.gdx;

import static java.time.Duration.ofMillis;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.utils.ChangeListener;
import dev.tweenery.gdx.GdxAnimator;
import dev.tweenery.gdx.GdxCollapse;
import dev.tweenery.gdx.GdxInteraction;
import dev.tweenery.gdx.GdxLayoutTransition;
import dev.tweenery.gdx.GdxModal;
import dev.tweenery.gdx.GdxPresence;
import dev.tweenery.gdx.GdxProperties;
import dev.tweenery.gdx.GdxReorder;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Edge;
import dev.tweenery.transition.Effect;
import dev.tweenery.transition.Modal;
import java.util.List;

/** Everything that moves in the camp menu. */
final class CampMotion {
    private static final Motion SPRING = Motion.spring(ofMillis(400), 0);
    private static final Effect FOLD = Effect.COLLAPSE.and(Effect.FADE);

    private final CampScreen screen;
    private final GdxPresence quests;
    private final GdxPresence bag;

    private CampMotion(CampScreen screen) {
        this.screen = screen;
        quests = new GdxPresence(screen.quests);
        bag = new GdxPresence(screen.bag);
    }

    static void install(CampScreen screen) {
        onClick(screen.showHelp, () -> GdxCollapse.toggle(screen.help));
        onClick(screen.slow, () -> GdxAnimator.clockOf(screen.stage).setTimeScale(screen.slow.isChecked() ? 0.1 : 1));

        CampMotion motion = new CampMotion(screen);
        motion.animateQuests();
        motion.animateBag();
        motion.animateShop();
    }

    private void animateQuests() {
        GdxLayoutTransition.install(screen.quests);
        GdxReorder.install(
                screen.quests,
                (from, to) -> screen.status.setText("Quest " + (from + 1) + " is now quest " + (to + 1) + "."));
        List.of(screen.quests.getChildren().toArray(Actor[]::new)).forEach(this::animateQuest);
        onClick(screen.newQuest, () -> {
            Actor quest = screen.nextQuest();
            animateQuest(quest);
            screen.quests.addActorAt(0, quest);
            quests.enter(quest, FOLD, SPRING);
        });
    }

    private void animateQuest(Actor quest) {
        onClick(quest, () -> quests.exit(quest, FOLD, SPRING));
    }

    private void animateBag() {
        GdxLayoutTransition.install(screen.bag);
        GdxReorder.install(screen.bag, (from, to) -> screen.items.add(to, screen.items.remove(from)));
        screen.items.forEach(CampMotion::tint);
        onClick(screen.sort, screen::sortBag);
    }

    private void animateShop() {
        Modal shop = GdxModal.sheet(screen.stage, screen.shop, Edge.BOTTOM, screen.skin.getDrawable("white"));
        shop.progress().times(12).bind(screen.page, GdxProperties.Y);
        onClick(screen.showShop, shop::open);
        onClick(screen.leave, shop::close);
        onClick(screen.buy, () -> {
            Actor potion = screen.addPotion();
            tint(potion);
            bag.enter(potion, Effect.FADE.and(Effect.scale(0.3)), SPRING);
            shop.close();
        });
    }

    private static void tint(Actor button) {
        GdxInteraction.of(button)
                .tint()
                .focus(CampSkin.FOCUS)
                .hover(CampSkin.HOVER)
                .press(CampSkin.PRESS);
    }

    private static void onClick(Actor button, Runnable action) {
        tint(button);
        button.addListener(new ChangeListener() {
            @Override
            public void changed(ChangeEvent event, Actor actor) {
                action.run();
            }
        });
    }
}
