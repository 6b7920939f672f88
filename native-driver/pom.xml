<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tweenery</groupId>
    <artifactId>tweenery-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>tweenery-native-driver</artifactId>
  <name>Tweenery native driver</name>
  <description>React Native's Animated protocol, played by the engine</description>

  <dependencies>
    <dependency>
      <groupId>dev.tweenery</groupId>
      <artifactId>tweenery-core</artifactId>
    </dependency>
    <dependency>
      <!-- Only trace files need it. -->
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <optional>true</optional>
    </dependency>

    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
