package rgame.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A fenced block of a Markdown page.
 *
 * @param line the number of its first line of code
 * @param given the free variables that the line before the fence declares, as {@code <!-- given: Type name -->}
 */
record CodeBlock(Path page, int line, String given, String code) {
    private static final Pattern FENCED = Pattern.compile(
            "(?:<!-- given: (?<given>[^\n]*?) *-->\n)?^ *```(?<language>\\w*)\n(?<code>.*?)^ *```$",
            Pattern.MULTILINE | Pattern.DOTALL);

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Project.TOP.resolve("docs"))) {
            return Stream.concat(Stream.of(Project.TOP.resolve("README.md")), docs.sorted())
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList();
        }
    }

    static List<CodeBlock> in(Path page, String language) throws IOException {
        String text = Files.readString(page);
        List<CodeBlock> blocks = new ArrayList<>();
        for (Matcher block = FENCED.matcher(text); block.find(); ) {
            if (block.group("language").equals(language)) {
                int line = (int) text.substring(0, block.start("code")).lines().count() + 1;
                String given = block.group("given");
                blocks.add(new CodeBlock(page, line, given == null ? "" : given, block.group("code")));
            }
        }
        return blocks;
    }

    String place() {
        return page.getFileName() + ":" + line;
    }
}
