package dev.parlour.server.testing;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.AppenderBase;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.slf4j.LoggerFactory;

/** Sets a logger's level and collects all that is logged anywhere, until it is closed. */
public final class CapturedLog extends AppenderBase<ILoggingEvent> implements AutoCloseable {
    private final Logger root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
    private final List<String> lines = new CopyOnWriteArrayList<>();
    private final Logger logger;
    private final Level usual;

    /** While the log is captured, the named logger's lines are kept off the console. */
    public CapturedLog(String name, Level level) {
        logger = (Logger) LoggerFactory.getLogger(name);
        usual = logger.getLevel();
        start();
        root.addAppender(this);
        logger.addAppender(this);
        logger.setAdditive(false);
        logger.setLevel(level);
    }

    /** Gives each event's message, context and stack trace. */
    public String text() {
        return String.join("\n", lines);
    }

    @Override
    protected void append(ILoggingEvent event) {
        String trace = ThrowableProxyUtil.asString(event.getThrowableProxy());
        lines.add(event.getFormattedMessage() + " " + event.getMDCPropertyMap() + event.getKeyValuePairs() + trace);
    }

    @Override
    public void close() {
        logger.setLevel(usual);
        logger.setAdditive(true);
        logger.detachAppender(this);
        root.detachAppender(this);
    }
}
