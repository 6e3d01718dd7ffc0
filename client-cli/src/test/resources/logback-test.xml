<!-- The log of the servers that the tests start in their own process. -->
<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%-5level %msg%n</pattern>
    </encoder>
  </appender>
  <logger name="dev.parlour" level="WARN"/>
  <logger name="com.zaxxer.hikari" level="OFF"/>
  <root level="ERROR">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
