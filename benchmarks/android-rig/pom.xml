<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tweenery</groupId>
    <artifactId>tweenery-parent</artifactId>
    <version>${revision}</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>tweenery-android-rig</artifactId>
  <name>Tweenery Android rig</name>
  <description>React Native's real Android driver on a plain JVM, to measure and test against</description>

  <properties>
    <!-- The jar holds React Native's classes, so it never leaves the build. -->
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jetbrains.kotlin</groupId>
      <artifactId>kotlin-stdlib</artifactId>
      <version>2.2.10</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Maven cannot put an Android archive on a class path, so its classes are unpacked beside this module's own. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>com.facebook.react</groupId>
                  <artifactId>react-android</artifactId>
                  <version>0.87.1</version>
                  <type>aar</type>
                  <classifier>release</classifier>
                  <destFileName>react-android.aar</destFileName>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.directory}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>process-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <unzip src="${project.build.directory}/react-android.aar" dest="${project.build.directory}" overwrite="false">
                  <patternset includes="classes.jar"/>
                </unzip>
                <unzip src="${project.build.directory}/classes.jar" dest="${project.build.outputDirectory}" overwrite="false">
                  <patternset>
                    <include name="com/facebook/**"/>
                    <!-- The four that this module replaces. -->
                    <exclude name="com/facebook/react/bridge/Arguments.class"/>
                    <exclude name="com/facebook/react/bridge/ReactApplicationContext.class"/>
                    <exclude name="com/facebook/react/bridge/ReactContext.class"/>
                    <exclude name="com/facebook/react/bridge/UiThreadUtil.class"/>
                  </patternset>
                </unzip>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
