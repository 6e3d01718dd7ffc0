<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{yyyy-MM-dd HH:mm:ss} %-5level %replace(%msg){'[\x00-\x1f\x7f-\x9f\u2028\u2029]', ' '}%n</pattern>
    </encoder>
  </appender>
  <logger name="dev.parlour" level="${PARLOUR_LOG:-INFO}"/>
  <!-- The store reports its own outages, once each; these would add a stack trace for every connection. -->
  <logger name="com.zaxxer.hikari" level="OFF"/>
  <logger name="org.flywaydb" level="OFF"/>
  <logger name="com.password4j" level="ERROR"/>
  <!-- The cluster reports nodes that come and go once each; Pekko would add a line for every attempt to connect. -->
  <logger name="org.apache.pekko" level="${PARLOUR_PEKKO_LOG:-ERROR}"/>
  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
