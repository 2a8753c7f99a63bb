/** The folder on disk, which any number of processes share without locks. */
@NullMarked
package rgame.source.http.cache;

import org.jspecify.annotations.NullMarked;
