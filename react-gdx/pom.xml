<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tweenery</groupId>
    <artifactId>tweenery-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>tweenery-react-gdx</artifactId>
  <name>Tweenery React for libGDX</name>
  <description>Draws React Native components on the GPU, as an actor on a game's stage</description>

  <properties>
    <module.name>dev.tweenery.react.gdx</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tweenery</groupId>
      <artifactId>tweenery-react</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tweenery</groupId>
      <artifactId>tweenery-gdx</artifactId>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-freetype</artifactId>
      <version>${gdx.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-freetype-platform</artifactId>
      <version>${gdx.version}</version>
      <classifier>natives-desktop</classifier>
      <scope>runtime</scope>
    </dependency>
    <!-- Only its font files are read. Its one class needs AWT, and is never loaded. -->
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf-fonts-inter</artifactId>
      <version>4.1</version>
      <scope>runtime</scope>
    </dependency>
    <!-- Declared, so that a game gets the version that goes with Yoga's. The backend brings its natives. -->
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-stb</artifactId>
    </dependency>

    <dependency>
      <groupId>dev.tweenery</groupId>
      <artifactId>tweenery-gdx</artifactId>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.tweenery</groupId>
      <artifactId>tweenery-react-swing</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-lwjgl3</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-platform</artifactId>
      <classifier>natives-desktop</classifier>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
