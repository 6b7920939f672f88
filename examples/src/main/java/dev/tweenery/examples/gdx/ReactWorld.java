package dev.tweenery.examples.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Disposable;
import java.util.List;
import java.util.stream.Stream;

/** The scene of {@link ReactGame}: a ring of tumbling cubes, whose material and camera React animates. */
final class ReactWorld implements Disposable {
    private static final int CUBES = 14;

    private final ModelBatch batch = new ModelBatch();
    private final PerspectiveCamera camera = new PerspectiveCamera();
    private final Environment light = new Environment();
    private final ColorAttribute paint = ColorAttribute.createDiffuse(Color.WHITE);
    private final Model cube = new ModelBuilder().createBox(1, 1, 1, new Material(), Usage.Position | Usage.Normal);
    private final List<ModelInstance> cubes =
            Stream.generate(() -> new ModelInstance(cube)).limit(CUBES).toList();
    private float seconds;

    ReactWorld() {
        cubes.forEach(instance -> instance.materials.first().set(paint));
        light.set(ColorAttribute.createAmbientLight(0.3f, 0.3f, 0.4f, 1));
        light.add(new DirectionalLight().set(0.9f, 0.85f, 0.8f, -0.6f, -1, -0.5f));
        camera.position.set(0, 5, 11);
        camera.lookAt(0, -0.5f, 0);
        setZoom(1);
        setTint(0xFF4F8CFF);
    }

    void setZoom(double zoom) {
        camera.fieldOfView = (float) (45 / zoom);
    }

    void setTint(int argb) {
        Color.argb8888ToColor(paint.color, argb);
    }

    void render(float delta) {
        seconds += delta;
        for (int i = 0; i < CUBES; i++) {
            float angle = MathUtils.PI2 * i / CUBES + 0.5f * seconds;
            cubes.get(i)
                    .transform
                    .setToTranslation(
                            4.5f * MathUtils.cos(angle),
                            0.6f * MathUtils.sin(3 * angle + seconds),
                            4.5f * MathUtils.sin(angle))
                    .rotate(1, 1, 0, 70 * seconds + 40 * i);
        }
        camera.viewportWidth = Gdx.graphics.getWidth();
        camera.viewportHeight = Math.max(1, Gdx.graphics.getHeight());
        camera.update();
        batch.begin(camera);
        batch.render(cubes, light);
        batch.end();
    }

    @Override
    public void dispose() {
        batch.dispose();
        cube.dispose();
    }
}
