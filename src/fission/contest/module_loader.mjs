// For a Node before 20.10: a `.js` file is a module if only a module could have its text.
import { readFileSync } from "node:fs";
import { compileFunction } from "node:vm";

const SCRIPT_NAMES = ["exports", "require", "module", "__filename", "__dirname"];
const MODULE_SYNTAX = /import statement|import\.meta|'export'|await is only valid|already been declared/;

/** @param {string} source */
function isModule(source) {
  try {
    compileFunction(source, SCRIPT_NAMES);
    return false;
  } catch (error) {
    return MODULE_SYNTAX.test(String(error)) || /\bawait\b/.test(source);
  }
}

/**
 * @param {string} url
 * @param {object} context
 * @param {Function} next
 */
export function load(url, context, next) {
  const source = /^file:.*\.js$/.test(url) ? readFileSync(new URL(url), "utf8") : "";
  return isModule(source) ? { format: "module", source, shortCircuit: true } : next(url, context, next);
}
