<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tweenery</groupId>
    <artifactId>tweenery-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>tweenery-react-swing</artifactId>
  <name>Tweenery React for Swing</name>
  <description>Paints React Native components with Java2D, in a Swing window or with no display</description>

  <properties>
    <module.name>dev.tweenery.react.swing</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tweenery</groupId>
      <artifactId>tweenery-react</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tweenery</groupId>
      <artifactId>tweenery-swing</artifactId>
    </dependency>
  </dependencies>
</project>
