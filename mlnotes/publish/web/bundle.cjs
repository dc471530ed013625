// Bundles src/ into a folder and prints the npm packages that went in.
// Arguments: the node_modules folder, the output folder.
const path = require("node:path");
const [modules, outdir] = process.argv.slice(2);
const esbuild = require(path.join(modules, "esbuild"));

const bundle = (format, ...names) =>
  esbuild.buildSync({
    entryPoints: names.map((name) => path.join(__dirname, "src", name)),
    nodePaths: [modules],
    outdir,
    format,
    bundle: true,
    minify: true,
    target: "es2022",
    metafile: true,
    legalComments: "none",
  }).metafile.inputs;

// page.js is a classic script because a module cannot load from file://, even to say so.
const inputs = { ...bundle("iife", "page.js"), ...bundle("esm", "worker.js", "plot.js", "editor.js") };
const names = Object.keys(inputs).map((file) => file.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1]);
process.stdout.write(JSON.stringify([...new Set(names.filter(Boolean))].sort()));
