/** Fonts, and text that is measured, wrapped and drawn with them. Start at {@link rgame.assets.font.Font}. */
@NullMarked
package rgame.assets.font;

import org.jspecify.annotations.NullMarked;
