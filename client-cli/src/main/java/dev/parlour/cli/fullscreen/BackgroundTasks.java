package dev.parlour.cli.fullscreen;

import dev.parlour.cli.console.DaemonThreads;
import dev.parlour.cli.page.PageContext;
import dev.parlour.client.ClientException;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ServerAddress;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs blocking calls on one background thread, and hands each outcome to the UI thread. */
final class BackgroundTasks implements AutoCloseable {

    private final ServerAddress server;
    private final Executor uiThread;
    private final ExecutorService background = Executors.newSingleThreadExecutor(DaemonThreads.named("lookups"));

    private @Nullable ParlourApi api;

    BackgroundTasks(ServerAddress server, Executor uiThread) {
        this.server = server;
        this.uiThread = uiThread;
    }

    void onUiThread(Runnable task) {
        uiThread.execute(task);
    }

    ServerAddress server() {
        return server;
    }

    <T> void fetch(PageContext.Lookup<T> lookup, Consumer<T> found, Consumer<ClientException> failed) {
        background.execute(() -> {
            try {
                api = api == null ? new ParlourApi(server) : api;
                T result = lookup.from(api);
                uiThread.execute(() -> found.accept(result));
            } catch (ClientException e) {
                uiThread.execute(() -> failed.accept(e));
            } catch (RuntimeException e) {
                uiThread.execute(() -> {
                    throw e;
                });
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
    }

    @Override
    public void close() {
        background.shutdownNow();
    }
}
