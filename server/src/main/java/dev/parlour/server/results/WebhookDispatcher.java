package dev.parlour.server.results;

import dev.parlour.server.store.WebhookOutbox;
import dev.parlour.server.store.WebhookOutbox.Claim;
import dev.parlour.server.store.WebhookOutbox.Delivery;
import dev.parlour.server.store.WebhookOutbox.Outcome;
import dev.parlour.server.time.TimeSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The loop that takes results from the outbox, posts them, and stores what came of that. It has a thread of its own. */
final class WebhookDispatcher implements Runnable {
    private static final Logger LOG = LoggerFactory.getLogger(WebhookDispatcher.class);
    private static final int POSTS_AT_ONCE = 16;
    private static final long LEASE_MILLIS = 2 * WebhookClient.TIMEOUT_MILLIS;
    /** Polling finds the retries that have come due, and what other nodes have left. */
    private static final long POLL_MILLIS = 1_000;

    private record Attempt(Delivery delivery, Optional<String> failure) {}

    private final WebhookOutbox outbox;
    private final WebhookClient client;
    private final TimeSource time;
    private final RetryPolicy retries = new RetryPolicy();
    private final Semaphore wakeUps = new Semaphore(0);
    private final Queue<Attempt> finished = new ConcurrentLinkedQueue<>();
    private final Map<Long, Delivery> underWay = new HashMap<>();
    private final List<Outcome> unsaved = new ArrayList<>();
    private volatile boolean stopped;
    private boolean hasTried;
    private boolean failing;

    WebhookDispatcher(WebhookOutbox outbox, WebhookClient client, TimeSource time) {
        this.outbox = outbox;
        this.client = client;
        this.time = time;
    }

    /** Has the loop look for work now. Any thread may call this. */
    void wake() {
        wakeUps.release();
    }

    /** Has the loop end without waiting for the receiver. Any thread may call this. */
    void stop() {
        stopped = true;
        wake();
    }

    @Override
    public void run() {
        while (!stopped) {
            TimeSource.Alarm poll = time.after(POLL_MILLIS, this::wake);
            collectAttempts();
            try {
                saveAndSend();
            } catch (CompletionException e) {
                LOG.debug("The webhook waits for the store", e); // The store logs its own outages.
            }
            wakeUps.acquireUninterruptibly();
            wakeUps.drainPermits();
            poll.cancel();
        }
        releaseClaims();
    }

    private void saveAndSend() {
        long date = time.date();
        int free = POSTS_AT_ONCE - underWay.size();
        if (unsaved.isEmpty() && (free == 0 || !outbox.hasWork(date).join())) {
            return;
        }
        int retrying = (int) underWay.values().stream()
                .filter(delivery -> delivery.failures() > 0)
                .count();
        Claim claim = new Claim(date, date + LEASE_MILLIS, free, retries.allowed(retrying, time.millis()));
        List<Delivery> claimed =
                outbox.settleAndClaim(List.copyOf(unsaved), claim).join();
        unsaved.clear();
        claimed.forEach(this::send);
    }

    private void send(Delivery delivery) {
        if (underWay.putIfAbsent(delivery.position(), delivery) != null) {
            return; // The date has jumped past the lease of an attempt that is still under way.
        }
        if (delivery.failures() > 0) {
            retries.recordRetryStarted(time.millis());
        }
        client.post(delivery.result()).thenAccept(failure -> {
            finished.add(new Attempt(delivery, failure));
            wake();
        });
    }

    private void collectAttempts() {
        for (Attempt attempt = finished.poll(); attempt != null; attempt = finished.poll()) {
            Delivery delivery = attempt.delivery();
            boolean accepted = attempt.failure().isEmpty();
            int failures = delivery.failures() + 1;
            underWay.remove(delivery.position());
            unsaved.add(new Outcome(
                    delivery.position(), failures, accepted ? null : time.date() + RetryPolicy.waitAfter(failures)));
            retries.recordAttempt(accepted);
            logChange(attempt);
        }
    }

    /** A failed retry is news only just after a start. Otherwise a result that is always refused would fill the log. */
    private void logChange(Attempt attempt) {
        if (attempt.failure().isEmpty()) {
            if (failing) {
                LOG.info("The webhook at {} takes results again", client.receiver());
            }
            failing = false;
        } else if (!failing && (attempt.delivery().failures() == 0 || !hasTried)) {
            failing = true;
            LOG.warn(
                    "The webhook at {} did not take the result of room {} ({}). Results are kept and sent again",
                    client.receiver(),
                    attempt.delivery().result().room(),
                    attempt.failure().get());
        }
        hasTried = true;
    }

    /** Ends the leases, so that another node or the next start need not wait for them. */
    private void releaseClaims() {
        collectAttempts();
        client.cancelAll();
        underWay.values().forEach(delivery -> unsaved.add(new Outcome(delivery.position(), delivery.failures(), 0L)));
        if (!unsaved.isEmpty()) {
            outbox.settleAndClaim(unsaved, new Claim(0, 0, 0, 0)); // The database finishes this before it closes.
        }
    }
}
