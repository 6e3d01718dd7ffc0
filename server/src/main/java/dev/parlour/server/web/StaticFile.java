package dev.parlour.server.web;

import dev.parlour.match.Seed;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.Map;
import java.util.zip.GZIPOutputStream;

/** One file of the web page, with its gzipped form and its ETag computed once. */
final class StaticFile {

    private static final int ETAG_BYTES = 12;
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "json", "application/json",
            "css", "text/css; charset=utf-8",
            "svg", "image/svg+xml");

    private final String type;
    private final byte[] plain;
    private final byte[] zipped;
    private final String etag;

    StaticFile(String extension, byte[] plain) {
        this.type = TYPES.getOrDefault(extension, "application/octet-stream");
        this.plain = plain;
        this.zipped = zip(plain);
        // The ETag is weak, because the plain and gzipped forms share it.
        this.etag = "W/\"" + HexFormat.of().formatHex(Seed.sha256(plain), 0, ETAG_BYTES) + "\"";
    }

    WebResponse response(int status, WebRequest request) {
        WebResponse response = new WebResponse(status, type, ByteBuffer.wrap(request.acceptsGzip() ? zipped : plain))
                .with("vary", "accept-encoding")
                .with("etag", etag);
        response = request.acceptsGzip() ? response.with("content-encoding", "gzip") : response;
        return status == 200 && request.hasCached(etag) ? response.notModified() : response;
    }

    private static byte[] zip(byte[] plain) {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(zipped)) {
            out.write(plain);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return zipped.toByteArray();
    }
}
