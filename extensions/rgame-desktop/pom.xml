<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.rgame</groupId>
    <artifactId>rgame</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>rgame-desktop</artifactId>
  <name>rgame-desktop</name>
  <description>All of rgame's loaders, GLFW and their natives, as one dependency.</description>

  <!--
    A platform's natives reach a game if their scope is compile, and not if it is test. Maven picks this machine's by
    the profiles at the end. Gradle ignores those, and so gets every platform's.
  -->
  <properties>
    <scope.others>compile</scope.others>
    <scope.linux>${scope.others}</scope.linux>
    <scope.linux-arm64>${scope.others}</scope.linux-arm64>
    <scope.macos>${scope.others}</scope.macos>
    <scope.macos-arm64>${scope.others}</scope.macos-arm64>
    <scope.windows>${scope.others}</scope.windows>
    <scope.windows-arm64>${scope.others}</scope.windows-arm64>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.rgame</groupId>
      <artifactId>rgame-assets-audio</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.rgame</groupId>
      <artifactId>rgame-assets-image</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.rgame</groupId>
      <artifactId>rgame-assets-tilemap</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.rgame</groupId>
      <artifactId>rgame-assets-data</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.rgame</groupId>
      <artifactId>rgame-assets-font</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.rgame</groupId>
      <artifactId>rgame-assets-shader</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.rgame</groupId>
      <artifactId>rgame-assets-model</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.rgame</groupId>
      <artifactId>rgame-source-http</artifactId>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-glfw</artifactId>
    </dependency>

    <!-- Never the original JLayer, which breaks libGDX's MP3 playback. -->
    <dependency>
      <groupId>com.badlogicgames.jlayer</groupId>
      <artifactId>jlayer</artifactId>
      <version>1.0.1-gdx</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.jcraft</groupId>
      <artifactId>jorbis</artifactId>
      <version>0.0.17</version>
      <scope>runtime</scope>
    </dependency>

    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><classifier>natives-linux</classifier><scope>${scope.linux}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-freetype</artifactId><classifier>natives-linux</classifier><scope>${scope.linux}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-glfw</artifactId><classifier>natives-linux</classifier><scope>${scope.linux}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-ktx</artifactId><classifier>natives-linux</classifier><scope>${scope.linux}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-lz4</artifactId><classifier>natives-linux</classifier><scope>${scope.linux}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-meshoptimizer</artifactId><classifier>natives-linux</classifier><scope>${scope.linux}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-openal</artifactId><classifier>natives-linux</classifier><scope>${scope.linux}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-opengl</artifactId><classifier>natives-linux</classifier><scope>${scope.linux}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-opus</artifactId><classifier>natives-linux</classifier><scope>${scope.linux}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-stb</artifactId><classifier>natives-linux</classifier><scope>${scope.linux}</scope></dependency>

    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><classifier>natives-linux-arm64</classifier><scope>${scope.linux-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-freetype</artifactId><classifier>natives-linux-arm64</classifier><scope>${scope.linux-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-glfw</artifactId><classifier>natives-linux-arm64</classifier><scope>${scope.linux-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-ktx</artifactId><classifier>natives-linux-arm64</classifier><scope>${scope.linux-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-lz4</artifactId><classifier>natives-linux-arm64</classifier><scope>${scope.linux-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-meshoptimizer</artifactId><classifier>natives-linux-arm64</classifier><scope>${scope.linux-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-openal</artifactId><classifier>natives-linux-arm64</classifier><scope>${scope.linux-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-opengl</artifactId><classifier>natives-linux-arm64</classifier><scope>${scope.linux-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-opus</artifactId><classifier>natives-linux-arm64</classifier><scope>${scope.linux-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-stb</artifactId><classifier>natives-linux-arm64</classifier><scope>${scope.linux-arm64}</scope></dependency>

    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><classifier>natives-macos</classifier><scope>${scope.macos}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-freetype</artifactId><classifier>natives-macos</classifier><scope>${scope.macos}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-glfw</artifactId><classifier>natives-macos</classifier><scope>${scope.macos}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-ktx</artifactId><classifier>natives-macos</classifier><scope>${scope.macos}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-lz4</artifactId><classifier>natives-macos</classifier><scope>${scope.macos}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-meshoptimizer</artifactId><classifier>natives-macos</classifier><scope>${scope.macos}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-openal</artifactId><classifier>natives-macos</classifier><scope>${scope.macos}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-opengl</artifactId><classifier>natives-macos</classifier><scope>${scope.macos}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-opus</artifactId><classifier>natives-macos</classifier><scope>${scope.macos}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-stb</artifactId><classifier>natives-macos</classifier><scope>${scope.macos}</scope></dependency>

    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><classifier>natives-macos-arm64</classifier><scope>${scope.macos-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-freetype</artifactId><classifier>natives-macos-arm64</classifier><scope>${scope.macos-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-glfw</artifactId><classifier>natives-macos-arm64</classifier><scope>${scope.macos-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-ktx</artifactId><classifier>natives-macos-arm64</classifier><scope>${scope.macos-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-lz4</artifactId><classifier>natives-macos-arm64</classifier><scope>${scope.macos-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-meshoptimizer</artifactId><classifier>natives-macos-arm64</classifier><scope>${scope.macos-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-openal</artifactId><classifier>natives-macos-arm64</classifier><scope>${scope.macos-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-opengl</artifactId><classifier>natives-macos-arm64</classifier><scope>${scope.macos-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-opus</artifactId><classifier>natives-macos-arm64</classifier><scope>${scope.macos-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-stb</artifactId><classifier>natives-macos-arm64</classifier><scope>${scope.macos-arm64}</scope></dependency>

    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><classifier>natives-windows</classifier><scope>${scope.windows}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-freetype</artifactId><classifier>natives-windows</classifier><scope>${scope.windows}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-glfw</artifactId><classifier>natives-windows</classifier><scope>${scope.windows}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-ktx</artifactId><classifier>natives-windows</classifier><scope>${scope.windows}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-lz4</artifactId><classifier>natives-windows</classifier><scope>${scope.windows}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-meshoptimizer</artifactId><classifier>natives-windows</classifier><scope>${scope.windows}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-openal</artifactId><classifier>natives-windows</classifier><scope>${scope.windows}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-opengl</artifactId><classifier>natives-windows</classifier><scope>${scope.windows}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-opus</artifactId><classifier>natives-windows</classifier><scope>${scope.windows}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-stb</artifactId><classifier>natives-windows</classifier><scope>${scope.windows}</scope></dependency>

    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><classifier>natives-windows-arm64</classifier><scope>${scope.windows-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-freetype</artifactId><classifier>natives-windows-arm64</classifier><scope>${scope.windows-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-glfw</artifactId><classifier>natives-windows-arm64</classifier><scope>${scope.windows-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-ktx</artifactId><classifier>natives-windows-arm64</classifier><scope>${scope.windows-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-lz4</artifactId><classifier>natives-windows-arm64</classifier><scope>${scope.windows-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-meshoptimizer</artifactId><classifier>natives-windows-arm64</classifier><scope>${scope.windows-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-openal</artifactId><classifier>natives-windows-arm64</classifier><scope>${scope.windows-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-opengl</artifactId><classifier>natives-windows-arm64</classifier><scope>${scope.windows-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-opus</artifactId><classifier>natives-windows-arm64</classifier><scope>${scope.windows-arm64}</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-stb</artifactId><classifier>natives-windows-arm64</classifier><scope>${scope.windows-arm64}</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- JOML names an incubator module as optional, of which javac warns with no way to mute it. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.self="override"/>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- It has no class to document, so its page of the manual stands in for Javadoc. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>manual</id>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <classifier>javadoc</classifier>
              <classesDirectory>${project.basedir}/../../docs</classesDirectory>
              <includes>
                <include>getting-started.md</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>natives-linux</id>
      <activation><os><name>linux</name><arch>amd64</arch></os></activation>
      <properties><scope.linux>compile</scope.linux><scope.others>test</scope.others></properties>
    </profile>
    <profile>
      <id>natives-linux-arm64</id>
      <activation><os><name>linux</name><arch>aarch64</arch></os></activation>
      <properties><scope.linux-arm64>compile</scope.linux-arm64><scope.others>test</scope.others></properties>
    </profile>
    <profile>
      <id>natives-macos</id>
      <activation><os><family>mac</family><arch>x86_64</arch></os></activation>
      <properties><scope.macos>compile</scope.macos><scope.others>test</scope.others></properties>
    </profile>
    <profile>
      <id>natives-macos-arm64</id>
      <activation><os><family>mac</family><arch>aarch64</arch></os></activation>
      <properties><scope.macos-arm64>compile</scope.macos-arm64><scope.others>test</scope.others></properties>
    </profile>
    <profile>
      <id>natives-windows</id>
      <activation><os><family>windows</family><arch>amd64</arch></os></activation>
      <properties><scope.windows>compile</scope.windows><scope.others>test</scope.others></properties>
    </profile>
    <profile>
      <id>natives-windows-arm64</id>
      <activation><os><family>windows</family><arch>aarch64</arch></os></activation>
      <properties><scope.windows-arm64>compile</scope.windows-arm64><scope.others>test</scope.others></properties>
    </profile>
    <!-- Last, so that it wins. -->
    <profile>
      <id>natives-all</id>
      <activation><property><name>rgame.natives</name><value>all</value></property></activation>
      <properties><scope.others>compile</scope.others></properties>
    </profile>
  </profiles>
</project>
