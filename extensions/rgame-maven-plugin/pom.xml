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

  <artifactId>rgame-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <name>rgame-maven-plugin</name>
  <description>The commands check, ids, list and pack as goals of a game's build.</description>

  <prerequisites>
    <maven>3.8.1</maven>
  </prerequisites>

  <properties>
    <maven-api.version>3.9.16</maven-api.version>
    <plugin-tools.version>3.15.2</plugin-tools.version>
    <skipTests>false</skipTests>
    <!-- Failsafe does not read skipTests. -->
    <skipITs>${skipTests}</skipITs>
  </properties>

  <dependencies>
    <!-- The command alone. Its loaders, decoders and natives are the game's, so that it can do just what the game can. -->
    <dependency>
      <groupId>dev.rgame</groupId>
      <artifactId>rgame-app</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
      <exclusions>
        <exclusion>
          <groupId>dev.rgame</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.lwjgl</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>com.badlogicgames.jlayer</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.jcraft</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-core</artifactId>
      <version>${maven-api.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-plugin-api</artifactId>
      <version>${maven-api.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>${plugin-tools.version}</version>
      <scope>provided</scope>
    </dependency>

    <dependency>
      <groupId>dev.rgame</groupId>
      <artifactId>rgame-desktop</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- The integration tests build games against all artifacts, so this module comes last. -->
    <dependency>
      <groupId>dev.rgame</groupId>
      <artifactId>rgame-bom</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.rgame</groupId>
      <artifactId>rgame-gdx</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>${plugin-tools.version}</version>
        <configuration>
          <goalPrefix>rgame</goalPrefix>
          <mojoDependencies>
            <dependency>none:none</dependency>
          </mojoDependencies>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
            <configuration>
              <useModulePath>false</useModulePath>
              <systemPropertyVariables>
                <rgame.version>${project.version}</rgame.version>
                <maven.home>${maven.home}</maven.home>
                <lwjgl.natives>${lwjgl.natives}</lwjgl.natives>
                <trial.skip>${trial.skip}</trial.skip>
                <user.repository>${settings.localRepository}</user.repository>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
