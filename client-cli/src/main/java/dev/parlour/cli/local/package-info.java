/** The client's dealings with its own machine: saved identities, users' files and the exit status. */
@NullMarked
package dev.parlour.cli.local;

import org.jspecify.annotations.NullMarked;
