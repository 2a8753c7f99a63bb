/** The lock, the workers, the main thread's share, helping while blocked, and back-pressure. It knows nothing of paths. */
@NullMarked
package rgame.core.internal.work;

import org.jspecify.annotations.NullMarked;
