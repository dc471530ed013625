// Reads [[tex, isBlock], ...] and prints [{html} or {error}, ...]. The argument is KaTeX's folder.
const katex = require(process.argv[2]);

const results = JSON.parse(require("node:fs").readFileSync(0, "utf8")).map(([tex, displayMode]) => {
  try {
    return { html: katex.renderToString(tex, { displayMode, strict: "ignore" }) };
  } catch (error) {
    return { error: error.message };
  }
});
process.stdout.write(JSON.stringify(results));
