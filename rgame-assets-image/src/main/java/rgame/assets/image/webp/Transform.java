package rgame.assets.image.webp;

/** A reversible change that makes a lossless image compress better. */
sealed interface Transform {
    /** Returns the pixels as they were before it, in the same array where they fit. */
    int[] undo(int[] pixels);

    private static int add(int a, int b) {
        return (((a & 0xff00ff00) + (b & 0xff00ff00)) & 0xff00ff00) | (((a & 0xff00ff) + (b & 0xff00ff)) & 0xff00ff);
    }

    /** Red and blue are stored as their difference from green. */
    record SubtractGreen() implements Transform {
        @Override
        public int[] undo(int[] pixels) {
            for (int i = 0; i < pixels.length; i++) {
                pixels[i] = add(pixels[i], (pixels[i] >> 8 & 0xff) * 0x10001);
            }
            return pixels;
        }
    }

    /** Each block takes its own shares of green out of red and blue, and of red out of blue. */
    record CrossColor(BlockGrid shares, int width) implements Transform {
        @Override
        public int[] undo(int[] pixels) {
            for (int at = 0, y = 0; at < pixels.length; y++) {
                for (int x = 0; x < width; x++, at++) {
                    int share = shares.at(x, y);
                    int pixel = pixels[at];
                    int red = (pixel >> 16) + times(share, pixel >> 8);
                    int blue = pixel + times(share >> 8, pixel >> 8) + times(share >> 16, red);
                    pixels[at] = (pixel & 0xff00ff00) | (red & 0xff) << 16 | (blue & 0xff);
                }
            }
            return pixels;
        }

        private static int times(int share, int channel) {
            return ((byte) share * (byte) channel) >> 5;
        }
    }

    /** Each pixel is stored as its difference from a guess, made in its block's way from its neighbours. */
    record Prediction(BlockGrid modes, int width) implements Transform {
        private static final int BLACK = 0xff000000;

        @Override
        public int[] undo(int[] pixels) {
            for (int x = 0; x < width; x++) {
                pixels[x] = add(pixels[x], x == 0 ? BLACK : pixels[x - 1]);
            }
            for (int at = width, y = 1; at < pixels.length; y++) {
                pixels[at] = add(pixels[at], pixels[at - width]);
                at++;
                for (int x = 1; x < width; x++, at++) {
                    int up = at - width;
                    int guess =
                            guess(modes.at(x, y) >> 8 & 15, pixels[at - 1], pixels[up - 1], pixels[up], pixels[up + 1]);
                    pixels[at] = add(pixels[at], guess);
                }
            }
            return pixels;
        }

        private static int guess(int mode, int left, int upLeft, int up, int upRight) {
            return switch (mode) {
                case 1 -> left;
                case 2 -> up;
                case 3 -> upRight;
                case 4 -> upLeft;
                case 5 -> mean(mean(left, upRight), up);
                case 6 -> mean(left, upLeft);
                case 7 -> mean(left, up);
                case 8 -> mean(upLeft, up);
                case 9 -> mean(up, upRight);
                case 10 -> mean(mean(left, upLeft), mean(up, upRight));
                case 11 -> distance(up, upLeft) < distance(left, upLeft) ? left : up;
                case 12 -> extrapolate(left, up, upLeft, false);
                case 13 -> extrapolate(mean(left, up), mean(left, up), upLeft, true);
                default -> BLACK;
            };
        }

        private static int mean(int a, int b) {
            return (a & b) + ((a ^ b) >>> 1 & 0x7f7f7f7f);
        }

        private static int distance(int a, int b) {
            int sum = 0;
            for (int shift = 0; shift < 32; shift += 8) {
                sum += Math.abs((a >> shift & 0xff) - (b >> shift & 0xff));
            }
            return sum;
        }

        /** Adds to each channel of a pixel the whole or half of the step from one pixel to another. */
        private static int extrapolate(int pixel, int to, int from, boolean half) {
            int result = 0;
            for (int shift = 0; shift < 32; shift += 8) {
                int step = (to >> shift & 0xff) - (from >> shift & 0xff);
                result |= Plane.clamp((pixel >> shift & 0xff) + (half ? step / 2 : step)) << shift;
            }
            return result;
        }
    }

    /** Green holds indices into a palette, several to a pixel if there are few colours. */
    final class Palette implements Transform {
        private final int[] colors = new int[256];
        private final int width;
        private final int packingBits;

        Palette(int[] differences, int width) {
            int count = differences.length;
            for (int i = 0; i < count; i++) {
                colors[i] = add(differences[i], i == 0 ? 0 : colors[i - 1]);
            }
            this.width = width;
            this.packingBits = count <= 2 ? 3 : count <= 4 ? 2 : count <= 16 ? 1 : 0;
        }

        int packedWidth() {
            return BlockGrid.count(width, packingBits);
        }

        @Override
        public int[] undo(int[] packed) {
            int indexBits = 8 >> packingBits;
            int[] pixels = packingBits == 0 ? packed : new int[packed.length / packedWidth() * width];
            for (int at = 0, row = 0; at < pixels.length; row += packedWidth()) {
                for (int x = 0; x < width; x++) {
                    int indices = packed[row + (x >> packingBits)] >> 8;
                    pixels[at++] = colors[indices >> ((x * indexBits) & 7) & ((1 << indexBits) - 1)];
                }
            }
            return pixels;
        }
    }
}
