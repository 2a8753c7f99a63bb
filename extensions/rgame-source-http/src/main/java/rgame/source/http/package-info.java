/** The source for what {@code rgame pack --web} writes. Start at {@link rgame.source.http.HttpSource}. */
@NullMarked
package rgame.source.http;

import org.jspecify.annotations.NullMarked;
