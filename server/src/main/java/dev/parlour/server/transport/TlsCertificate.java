package dev.parlour.server.transport;

import io.netty.buffer.ByteBufAllocator;
import io.netty.channel.ChannelHandler;
import io.netty.handler.ssl.SslContext;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The server's certificate. A renewed one is taken up by the next connection, with no restart. */
final class TlsCertificate {
    private static final Logger LOG = LoggerFactory.getLogger(TlsCertificate.class);

    private final PemFiles files;
    private List<Long> lastModified;
    private SslContext context;

    TlsCertificate(PemFiles files) throws BadCertificateException {
        this.files = files;
        lastModified = files.lastModified();
        context = files.load();
    }

    ChannelHandler newHandler(ByteBufAllocator allocator) {
        return current().newHandler(allocator);
    }

    private synchronized SslContext current() {
        List<Long> now = files.lastModified();
        if (!now.equals(lastModified)) {
            lastModified = now;
            try {
                context = files.load();
                LOG.info("Took up the new certificate in {}", files.certificate());
            } catch (BadCertificateException e) {
                LOG.warn("Keeping the old certificate. {}", e.getMessage());
            }
        }
        return context;
    }
}
