// The Guide.

/** @import * as T from "../types.d.ts" */
import { sheet } from "../parts.js";

/** @param {T.Views["guide"]} view */
export const guide = (view) => sheet(view.title, {}, view.found);
