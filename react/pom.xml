<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tweenery</groupId>
    <artifactId>tweenery-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>tweenery-react</artifactId>
  <name>Tweenery React</name>
  <description>Runs React Native components in the JVM: script, layout and touch, with no toolkit</description>

  <dependencies>
    <dependency>
      <groupId>dev.tweenery</groupId>
      <artifactId>tweenery-native-driver</artifactId>
    </dependency>
  </dependencies>
</project>
