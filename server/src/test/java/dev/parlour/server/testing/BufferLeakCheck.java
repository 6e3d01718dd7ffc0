package dev.parlour.server.testing;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import io.netty.buffer.ByteBufAllocator;
import io.netty.util.ResourceLeakDetector;
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.slf4j.LoggerFactory;

/** Fails a run of tests in which Netty found a buffer that was never released. Netty itself only logs it. */
public final class BufferLeakCheck implements BeforeAllCallback {
    @Override
    public void beforeAll(ExtensionContext context) {
        Reports reports =
                context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL).getOrComputeIfAbsent(Reports.class);
        // The appender is added for each class, since a test of logging may have reset the logger.

        ((Logger) LoggerFactory.getLogger(ResourceLeakDetector.class)).addAppender(reports);
        reports.start();
    }

    /** JUnit closes it after the last test. */
    static final class Reports extends AppenderBase<ILoggingEvent> implements AutoCloseable {
        private final List<String> leaks = new CopyOnWriteArrayList<>();

        @Override
        protected void append(ILoggingEvent event) {
            if (event.getMessage().startsWith("LEAK")) {
                leaks.add(event.getFormattedMessage());
            }
        }

        /** Netty detects leaked buffers that have been garbage collected when it next allocates one. */
        @Override
        public void close() {
            collect();
            collect(); // References are queued a collection at a time, so now all of the first one's are.
            ByteBufAllocator.DEFAULT.buffer(1).release();
            assertThat(leaks).as("Netty's reports of leaks").isEmpty();
        }

        private static void collect() {
            ReferenceQueue<Object> queue = new ReferenceQueue<>();
            Reference<Object> marker = new PhantomReference<>(new Object(), queue);
            while (queue.poll() == null) {
                System.gc();
            }
            Reference.reachabilityFence(marker);
        }
    }
}
