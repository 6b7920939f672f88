<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tweenery</groupId>
    <artifactId>tweenery-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>tweenery-vector-swing</artifactId>
  <name>Tweenery shapes and Lottie for Swing</name>
  <description>Shows shapes and Lottie animations in Swing components and icons</description>

  <properties>
    <module.name>dev.tweenery.vector.swing</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tweenery</groupId>
      <artifactId>tweenery-lottie</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tweenery</groupId>
      <artifactId>tweenery-swing</artifactId>
    </dependency>
  </dependencies>
</project>
