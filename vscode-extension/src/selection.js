// Tells a prompt from code. People type both into the same Python file.

const COMMENT = { python: /^\s*#+ ?/, javascript: /^\s*\/\/+ ?/ };
const STRINGS_AND_COMMENTS = /(["'`]).*?\1|#.*|\/\/.*|\/\*.*/g;
const NEIGHBOURS = /(?<![\p{L}\d_])(?=([\p{L}\d_]+) +([\p{L}\d_]+))/gu;
const KEYWORDS = new Set(
  `and as assert async await case class const def del delete elif else except export extends for
  from function global if import in instanceof is lambda let match new nonlocal not of or raise
  return throw typeof var void while with yield`.split(/\s+/),
);

/** The request for a selection in a document of that language. */
function taskFor(text, language) {
  const comment = COMMENT[language];
  if (!comment) return { instruction: text.trim() };
  const lines = text.split(/\r?\n/);
  const statement = lines.find((line) => line.trim() && !comment.test(line));
  if (statement && !isProse(statement)) return { code: text, language };
  return { instruction: lines.map((line) => line.replace(comment, "")).join("\n").trim() };
}

/** In code, two words stand side by side only if one of them is a keyword. */
function isProse(line) {
  if (/^\s*([%!]|"""|''')/.test(line)) return false; // IPython's commands, and docstrings.
  const bare = line.replace(STRINGS_AND_COMMENTS, "''");
  const pairs = [...bare.matchAll(NEIGHBOURS)];
  const hasNoSpacesBetweenWords = /^\s*[^\0-\x7f][^=(.[]*$/.test(bare); // As in Chinese.
  return hasNoSpacesBetweenWords || pairs.some(([, a, b]) => !KEYWORDS.has(a) && !KEYWORDS.has(b));
}

module.exports = { taskFor };
