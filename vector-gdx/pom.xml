<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tweenery</groupId>
    <artifactId>tweenery-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>tweenery-vector-gdx</artifactId>
  <name>Tweenery shapes and Lottie for libGDX</name>
  <description>Shows shapes and Lottie animations in scene2d actors</description>

  <properties>
    <module.name>dev.tweenery.vector.gdx</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tweenery</groupId>
      <artifactId>tweenery-lottie</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tweenery</groupId>
      <artifactId>tweenery-gdx</artifactId>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
