package dev.parlour.server.transport;

import dev.parlour.server.fatal.FatalErrors;
import io.netty.channel.IoHandle;
import io.netty.channel.IoHandler;
import io.netty.channel.IoHandlerContext;
import io.netty.channel.IoRegistration;

/** Reports what an event loop's I/O throws as fatal, since Netty ends such a loop with all its connections and rooms. */
record GuardedIoHandler(IoHandler sockets) implements IoHandler {
    @Override
    public int run(IoHandlerContext context) {
        try {
            return sockets.run(context);
        } catch (RuntimeException | Error e) {
            FatalErrors.report(e);
            throw e;
        }
    }

    @Override
    public void wakeup() {
        sockets.wakeup();
    }

    @Override
    public void initialize() {
        sockets.initialize();
    }

    @Override
    public IoRegistration register(IoHandle handle) throws Exception {
        return sockets.register(handle);
    }

    @Override
    public boolean isCompatible(Class<? extends IoHandle> type) {
        return sockets.isCompatible(type);
    }

    @Override
    public void prepareToDestroy() {
        sockets.prepareToDestroy();
    }

    @Override
    public void destroy() {
        sockets.destroy();
    }
}
