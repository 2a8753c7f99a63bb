/** The worker threads and their queue. */
@NullMarked
package rgame.core.scheduling;

import org.jspecify.annotations.NullMarked;
