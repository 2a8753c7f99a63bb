/** Loads many assets in bounded memory, and keeps what they refer to and what is wrong with them. */
@NullMarked
package rgame.app.survey;

import org.jspecify.annotations.NullMarked;
