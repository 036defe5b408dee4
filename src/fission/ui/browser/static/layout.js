// Tells which of the three layouts the window has, and how much of it a keyboard on the screen leaves.

import { send } from "./link.js";

const root = document.documentElement;
const coarse = matchMedia("(pointer: coarse)");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
/** A window that is wider than high, and lower than so many pixels, is a phone on its side. */
const LOWEST_DESKTOP = 520;
/** The window's size. Asking the browser for it would lay the page out in the middle of a change. */
export const room = { width: 0, height: 0 };

/** Whether things may move. @returns {boolean} */
export const animated = () => !root.classList.contains("still");

/** @param {boolean} wanted by the player's settings */
export const allowMotion = (wanted) => root.classList.toggle("still", !wanted || calm.matches);

/** @param {() => void} changed */
export function watchLayout(changed) {
  function measure() {
    const { clientWidth: width, clientHeight: height } = root;
    const unzoomed = visualViewport && visualViewport.scale < 1.01 && visualViewport;
    root.style.setProperty("--height", unzoomed ? `${unzoomed.height}px` : "");
    root.style.setProperty("--top", unzoomed ? `${unzoomed.offsetTop}px` : "");
    const typing = coarse.matches && document.activeElement instanceof HTMLInputElement;
    if (!width || !height || (typing && width === room.width)) return;
    Object.assign(room, { width, height });
    const layout = height >= width ? "upright" : height < LOWEST_DESKTOP ? "sideways" : "desktop";
    root.dataset.layout = layout;
    send({ type: "Resized", width, height, layout, touch: coarse.matches });
    changed();
  }
  addEventListener("resize", measure);
  for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, measure);
  coarse.addEventListener("change", measure);
  measure();
}
