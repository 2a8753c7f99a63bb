/** What a save, a mount or a call outdates, and swapping it in whole. */
@NullMarked
package rgame.core.internal.reload;

import org.jspecify.annotations.NullMarked;
