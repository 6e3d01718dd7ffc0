package dev.parlour.server.transport;

import dev.parlour.server.options.NetworkOptions;
import io.netty.buffer.ByteBufAllocator;
import io.netty.channel.ChannelHandler;
import io.netty.handler.ssl.SslContext;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The server's certificate. It is reloaded for the next connection when its files change. */
final class TlsCertificate {
    private static final Logger LOG = LoggerFactory.getLogger(TlsCertificate.class);

    private final PemFiles files;
    private List<Long> lastModified;
    private SslContext context;

    private TlsCertificate(PemFiles files) throws BadCertificateException {
        this.files = files;
        lastModified = files.lastModified();
        context = files.load();
    }

    /** Reads the certificate that the options name, or returns null if they name none. */
    static @Nullable TlsCertificate load(NetworkOptions options) throws BadCertificateException {
        if (options.certificate == null && options.key == null) {
            return null;
        }
        if (options.certificate == null || options.key == null) {
            throw new BadCertificateException("Give both --tls-cert and --tls-key. They may name the same file.");
        }
        return new TlsCertificate(new PemFiles(options.certificate, options.key, "--tls-"));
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
