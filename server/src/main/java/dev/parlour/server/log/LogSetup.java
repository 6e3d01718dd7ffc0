package dev.parlour.server.log;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.OutputStreamAppender;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import org.slf4j.LoggerFactory;

/** Configures Logback, which only the runnable jar has: an embedded server logs through its host's SLF4J. */
public final class LogSetup {
    private LogSetup() {}

    /** Applies to the whole process, which starts out with text. */
    public static void use(LogFormat format) {
        if (format == LogFormat.JSON
                && LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME) instanceof Logger root
                && root.getAppender("stderr") instanceof OutputStreamAppender<ILoggingEvent> appender) {
            LayoutWrappingEncoder<ILoggingEvent> encoder = new LayoutWrappingEncoder<>();
            encoder.setLayout(new JsonLogLayout());
            encoder.start();
            appender.setEncoder(encoder);
        }
    }
}
