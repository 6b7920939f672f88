<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tweenery</groupId>
    <artifactId>tweenery-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>tweenery-javafx</artifactId>
  <name>Tweenery for JavaFX</name>
  <description>Runs the engine on JavaFX's pulse</description>

  <properties>
    <module.name>dev.tweenery.javafx</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tweenery</groupId>
      <artifactId>tweenery-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjfx</groupId>
      <artifactId>javafx-controls</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
