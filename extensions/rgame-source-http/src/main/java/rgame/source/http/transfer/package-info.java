/** Gets bundles from the host into the cache. */
@NullMarked
package rgame.source.http.transfer;

import org.jspecify.annotations.NullMarked;
