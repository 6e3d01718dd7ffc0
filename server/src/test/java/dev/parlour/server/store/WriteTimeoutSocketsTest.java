package dev.parlour.server.store;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class WriteTimeoutSocketsTest {
    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aWriteThatNobodyTakesFails() throws IOException {
        try (ServerSocket deaf = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Socket socket = new WriteTimeoutSockets().createSocket()) {
            socket.connect(deaf.getLocalSocketAddress());
            socket.setSoTimeout(100);
            OutputStream out = socket.getOutputStream();
            byte[] mebibyte = new byte[1 << 20];

            assertThatThrownBy(() -> {
                        for (int count = 0; count < 1_000; count++) {
                            out.write(mebibyte);
                        }
                    })
                    .isInstanceOf(SocketException.class);
        }
    }
}
