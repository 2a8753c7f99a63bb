<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.rgame</groupId>
    <artifactId>rgame</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>rgame-app</artifactId>
  <description>The rgame command, the sample game and the benchmarks.</description>

  <dependencies>
    <dependency>
      <groupId>dev.rgame</groupId>
      <artifactId>rgame-assets-tilemap</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.rgame</groupId>
      <artifactId>rgame-assets-audio</artifactId>
    </dependency>
  </dependencies>
</project>
