<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.parlour</groupId>
    <artifactId>parlour</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>parlour-games</artifactId>
  <name>Parlour games</name>

  <dependencies>
    <dependency>
      <groupId>dev.parlour</groupId>
      <artifactId>parlour-protocol</artifactId>
    </dependency>
    <!-- For the contract kit, which runs inside an author's own tests. -->
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.parlour</groupId>
      <artifactId>parlour-test-support</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer-junit</artifactId>
      <version>0.30.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Fuzzes the one target that -Dtest names. -->
    <profile>
      <id>fuzz</id>
      <properties>
        <test.jvm>-Xmx256m -XX:+UseSerialGC</test.jvm>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <environmentVariables>
                <JAZZER_FUZZ>1</JAZZER_FUZZ>
              </environmentVariables>
              <systemPropertyVariables>
                <jazzer.instrument>dev.parlour.**</jazzer.instrument>
                <jazzer.keep_going>1000</jazzer.keep_going>
                <!-- Jazzer applies @Timeout to each input, and JUnit would apply it to the whole run. -->
                <junit.jupiter.execution.timeout.mode>disabled</junit.jupiter.execution.timeout.mode>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
