/** What plays where on a device, kept apart from any output so that it can move from one to the next. */
@NullMarked
package rgame.assets.audio.mixer;

import org.jspecify.annotations.NullMarked;
