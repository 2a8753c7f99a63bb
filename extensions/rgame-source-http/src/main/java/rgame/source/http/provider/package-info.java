/** Serves {@code Source.of} and {@code --root}. */
@NullMarked
package rgame.source.http.provider;

import org.jspecify.annotations.NullMarked;
