/** Where a request comes from: its network address, the proxies that forwarded it, and its page's origin. */
@NullMarked
package dev.parlour.server.address;

import org.jspecify.annotations.NullMarked;
