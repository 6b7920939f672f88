package dev.tweenery.examples.gdx;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.TextButton;
import com.badlogic.gdx.scenes.scene2d.ui.VerticalGroup;
import com.badlogic.gdx.utils.Align;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The widgets of the camp menu. It knows nothing of animation. */
final class CampScreen {
    private static final int BAG_SIZE = 9;
    private static final List<String> DEEDS = List.of("Find", "Guard", "Mend", "Map", "Search");
    private static final List<String> SITES = List.of("the mill", "the old bridge", "the tower", "the mine");

    final Stage stage;
    final Skin skin;
    final Table page = new Table();
    final TextButton newQuest;
    final TextButton sort;
    final TextButton showHelp;
    final TextButton showShop;
    final TextButton slow;
    final Label help;
    final VerticalGroup quests = new VerticalGroup().space(6).grow();
    final ScrollPane scroller;
    final List<TextButton> items = new ArrayList<>();
    final Table bag = new Table();
    final Label status;
    final Table shop = new Table();
    final TextButton buy;
    final TextButton leave;
    private int questCount;

    CampScreen(Stage stage, Skin skin) {
        this.stage = stage;
        this.skin = skin;
        newQuest = button("New quest");
        sort = button("Sort bag");
        showHelp = button("Help");
        showShop = button("Shop");
        slow = button("Slow motion");
        Table bar = new Table();
        bar.defaults().padRight(8);
        bar.add(newQuest, sort, showHelp, showShop, slow);

        help = new Label(
                "Click a quest to finish it. Drag quests and items to reorder them.\nTab moves the focus, Space presses, and Alt with an arrow key reorders.",
                skin);
        for (int i = 0; i < 9; i++) {
            quests.addActor(nextQuest());
        }
        scroller = new ScrollPane(quests, skin);
        scroller.setScrollingDisabled(true, false);
        for (String name : List.of("Sword", "Rope", "Bread", "Torch", "Map", "Key", "Axe", "Lute")) {
            items.add(button(name));
        }
        bag.top().defaults().size(76, 60).pad(0, 6, 6, 0);
        fillBag();
        status = new Label("The fire is lit.", skin);

        page.setFillParent(true);
        page.pad(16);
        page.add(bar).colspan(2).left().padBottom(12).row();
        page.add(help).colspan(2).left().padBottom(12).row();
        page.add(scroller).grow().padRight(10);
        page.add(bag).top().row();
        page.add(status).colspan(2).left().padTop(10);
        stage.addActor(page);
        stage.setScrollFocus(scroller);
        stage.addListener(new CampKeys());

        buy = button("Buy a potion");
        leave = button("Leave");
        shop.setBackground(skin.newDrawable("white", CampSkin.PANEL));
        shop.pad(24).defaults().pad(8);
        shop.add(new Label("The pedlar opens his pack.", skin)).colspan(2).row();
        shop.add(buy, leave);
        shop.addListener(new CampKeys());
    }

    TextButton nextQuest() {
        TextButton quest = button(DEEDS.get(questCount % DEEDS.size()) + " " + SITES.get(questCount % SITES.size()));
        quest.getLabel().setAlignment(Align.left);
        questCount++;
        return quest;
    }

    TextButton addPotion() {
        TextButton potion = button("Potion");
        if (items.size() == BAG_SIZE) {
            items.remove(BAG_SIZE - 1);
        }
        items.add(0, potion);
        fillBag();
        return potion;
    }

    void sortBag() {
        items.sort(Comparator.comparing(item -> item.getText().toString()));
        fillBag();
    }

    private void fillBag() {
        bag.clearChildren(false);
        for (Actor item : items) {
            bag.add(item);
            if (bag.getCells().size % 3 == 0) {
                bag.row();
            }
        }
    }

    private TextButton button(String text) {
        TextButton button = new TextButton(text, skin);
        button.pad(7, 12, 7, 12);
        button.setColor(CampSkin.BUTTON);
        return button;
    }
}
