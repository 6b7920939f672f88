<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tweenery</groupId>
    <artifactId>tweenery-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>tweenery-bom</artifactId>
  <packaging>pom</packaging>
  <name>Tweenery BOM</name>
  <description>One version for all of Tweenery's libraries</description>

  <dependencyManagement>
    <dependencies>
      <dependency><groupId>dev.tweenery</groupId><artifactId>tweenery-core</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.tweenery</groupId><artifactId>tweenery-swing</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.tweenery</groupId><artifactId>tweenery-javafx</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.tweenery</groupId><artifactId>tweenery-gdx</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.tweenery</groupId><artifactId>tweenery-native-driver</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.tweenery</groupId><artifactId>tweenery-testing</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.tweenery</groupId><artifactId>tweenery-inspector</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.tweenery</groupId><artifactId>tweenery-react</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.tweenery</groupId><artifactId>tweenery-react-swing</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.tweenery</groupId><artifactId>tweenery-react-gdx</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.tweenery</groupId><artifactId>tweenery-shapes</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.tweenery</groupId><artifactId>tweenery-lottie</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.tweenery</groupId><artifactId>tweenery-vector-swing</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.tweenery</groupId><artifactId>tweenery-vector-javafx</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.tweenery</groupId><artifactId>tweenery-vector-gdx</artifactId><version>${project.version}</version></dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <!-- Installed without its parent, which would choose users' versions of JUnit, Jackson and the toolkits. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>flatten</goal>
            </goals>
            <configuration>
              <updatePomFile>true</updatePomFile>
              <pomElements>
                <dependencyManagement>interpolate</dependencyManagement>
                <dependencies>remove</dependencies>
              </pomElements>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
