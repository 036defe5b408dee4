// Describes elements, and changes the page to match. A text only ever becomes a text node.

/**
 * `key` keeps an element among its siblings, and a new key makes a new one. `style` takes CSS names. `onNAME` listens.
 * `drawn` is called after each change, with whether the element is new. The rest are attributes.
 * @typedef {{ key?: string | number, style?: Record<string, string | number | undefined>,
 *   drawn?: (element: any, fresh: boolean) => void } & Record<string, unknown>} Props
 */
/** @typedef {{ tag: string, props: Props, children: (Described | string)[] }} Described */
/** @typedef {Described | string | number | false | null | undefined | Child[]} Child */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, Props>} */
const propsOf = new WeakMap();
/** @type {WeakSet<Described>} */
const lasting = new WeakSet();

/** @param {Child[]} children @param {(Described | string)[]} found */
function flatten(children, found = []) {
  for (const child of children) {
    if (Array.isArray(child)) flatten(child, found);
    else if (typeof child === "number") found.push(`${child}`);
    else if (child) found.push(child);
  }
  return found;
}

/**
 * An element, as in `h("p.warning", {}, text)`. Children that are false, null or empty are left out.
 * @param {string} selector @param {Props} props @param {Child[]} children @returns {Described}
 */
export function h(selector, props = {}, ...children) {
  const [tag = "div", ...classes] = selector.split(".");
  if (classes.length) props = { ...props, class: [...classes, props.class || ""].join(" ").trim() };
  return { tag, props, children: flatten(children) };
}

/**
 * Describe an element anew only when its data has changed. Until then, patching passes over it.
 * @param {Record<string, any>} memory @param {string} name @param {unknown} data @param {() => Described} describe
 * @returns {Described}
 */
export function kept(memory, name, data, describe) {
  const text = JSON.stringify(data);
  if (memory[name]?.text !== text) {
    memory[name] = { text, described: describe() };
    lasting.add(memory[name].described);
  }
  return memory[name].described;
}

/** Give an event to the element's latest listener. @this {Node} @param {Event} event */
function passOn(event) {
  const listener = propsOf.get(this)?.[`on${event.type}`];
  if (listener instanceof Function) listener(event);
}

/** @param {HTMLElement} element @param {Props} props @param {Props} before */
function setProps(element, props, before) {
  for (const name in { ...before, ...props }) {
    const value = props[name];
    if (value === before[name] || name === "key" || name === "drawn") continue;
    if (name === "style") {
      for (const each in { ...before.style, ...props.style }) {
        if (props.style?.[each] !== before.style?.[each])
          element.style.setProperty(each, `${props.style?.[each] ?? ""}`);
      }
    } else if (name.startsWith("on")) element.addEventListener(name.slice(2), passOn);
    else if (value === undefined || value === null || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else element.setAttribute(name, `${value}`);
  }
}

/** @param {Node} node @param {Described | string} wanted */
const fits = (node, wanted) =>
  typeof wanted === "string"
    ? node instanceof Text
    : node instanceof Element && node.localName === wanted.tag && propsOf.get(node)?.key === wanted.props.key;

/** @param {Element} parent @param {Described | string} wanted */
function create(parent, wanted) {
  if (typeof wanted === "string") return new Text();
  const inSvg = wanted.tag === "svg" || parent.namespaceURI === SVG;
  return inSvg ? document.createElementNS(SVG, wanted.tag) : document.createElement(wanted.tag);
}

/** @param {Element} parent @param {(Described | string)[]} children @param {(() => void)[]} calls */
function update(parent, children, calls) {
  const spare = [...parent.childNodes];
  const nodes = children.map((wanted) => {
    const at = spare.findIndex((node) => fits(node, wanted));
    return (at >= 0 && spare.splice(at, 1)[0]) || create(parent, wanted);
  });
  for (const node of spare) node.remove();
  let next = parent.firstChild;
  for (const [index, node] of nodes.entries()) {
    const [wanted = "", before] = [children[index], propsOf.get(node)];
    if (typeof wanted === "string") {
      if (node.nodeValue !== wanted) node.nodeValue = wanted;
    } else if (before !== wanted.props || !lasting.has(wanted)) {
      const element = /** @type {HTMLElement} */ (node);
      setProps(element, wanted.props, before ?? {});
      propsOf.set(node, wanted.props);
      update(element, wanted.children, calls);
      if (wanted.props.drawn) calls.push(() => wanted.props.drawn?.(element, !before));
    }
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** Make these the children of `parent`, keeping the elements that are already there. @param {Element} parent @param {Child[]} children */
export function patch(parent, ...children) {
  /** @type {(() => void)[]} */
  const calls = [];
  update(parent, flatten(children), calls);
  for (const call of calls) call();
}

/** A part of `index.html`. @param {string} id */
export function part(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page lacks #${id}`);
  return element;
}
