/** The {@code replay} command, and the file formats that it reads. */
@NullMarked
package dev.parlour.cli.replay;

import org.jspecify.annotations.NullMarked;
