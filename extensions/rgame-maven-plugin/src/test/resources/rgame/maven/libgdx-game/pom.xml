<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>libgdx-game</artifactId>
  <version>1</version>

  <dependencies>
    <!-- It comes first, which wins Maven's ties. -->
    <dependency>
      <groupId>dev.rgame</groupId>
      <artifactId>rgame-gdx</artifactId>
      <version>${rgameVersion}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-lwjgl3</artifactId>
      <version>1.14.2</version>
    </dependency>
  </dependencies>
</project>
