<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tweenery</groupId>
    <artifactId>tweenery-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>tweenery-shapes</artifactId>
  <name>Tweenery shapes</name>
  <description>Shapes that draw themselves and morph, and the software rasteriser that paints them</description>

  <properties>
    <module.name>dev.tweenery.shapes</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tweenery</groupId>
      <artifactId>tweenery-core</artifactId>
    </dependency>
  </dependencies>
</project>
