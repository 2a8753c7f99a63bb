/** {@code rgame demo}: a small game, and the example to copy. Start at {@code Game}. */
@NullMarked
package rgame.app.demo;

import org.jspecify.annotations.NullMarked;
