<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{yyyy-MM-dd HH:mm:ss} %-5level %msg%n</pattern>
    </encoder>
  </appender>
  <logger name="dev.parlour" level="${PARLOUR_LOG:-INFO}"/>
  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
