<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>consumer</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <description>
    A user's project, which is no part of the build and sees only what is installed. It needs -Dtweenery.version.
    Each program moves something to 100 with one library, and prints where it has come to.
  </description>

  <modules>
    <module>core</module>
    <module>swing</module>
    <module>javafx</module>
    <module>gdx</module>
    <module>shapes</module>
    <module>lottie</module>
    <module>vector-swing</module>
    <module>vector-javafx</module>
    <module>vector-gdx</module>
    <module>native-driver</module>
    <module>testing</module>
    <module>inspector</module>
    <module>react-swing</module>
    <module>react-gdx</module>
    <module>kotlin</module>
    <module>shaded</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <gdx.version>1.14.0</gdx.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.tweenery</groupId>
        <artifactId>tweenery-bom</artifactId>
        <version>${tweenery.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <!-- libGDX names an LWJGL that is older than Yoga's, and that does not know JDK 25. -->
      <dependency>
        <groupId>org.lwjgl</groupId>
        <artifactId>lwjgl-bom</artifactId>
        <version>3.3.6</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <sourceDirectory>src</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/jars</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
