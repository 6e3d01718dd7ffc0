package dev.parlour.server.soak;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.parlour.server.Server;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufAllocatorMetricProvider;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;

/** What a server's process holds, just after a full collection. Memory is in bytes. */
record ResourceUsage(long heap, long direct, int threads, long descriptors, int rooms, long cpuSeconds) {
    static ResourceUsage of(Server server) {
        System.gc();
        long heap = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .map(MemoryPoolMXBean::getCollectionUsage)
                .mapToLong(usage -> usage.getUsed())
                .sum();
        // Whether the JDK sees Netty's buffers depends on how Netty has to allocate them.
        long jdk = ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                .mapToLong(BufferPoolMXBean::getMemoryUsed)
                .sum();
        long netty = ((ByteBufAllocatorMetricProvider) ByteBufAllocator.DEFAULT)
                .metric()
                .usedDirectMemory();
        var system = (UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        return new ResourceUsage(
                heap,
                Math.max(jdk, netty),
                ManagementFactory.getThreadMXBean().getThreadCount(),
                system.getOpenFileDescriptorCount(),
                server.rooms(),
                system.getProcessCpuTime() / 1_000_000_000);
    }
}
