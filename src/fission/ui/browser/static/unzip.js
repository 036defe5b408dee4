// Reads the bundle while the runtime is still arriving. Python's own `zipfile` could only begin after it.

const END_SIZE = 22;
const DEFLATED = 8;

/** @typedef {{ name: string, data: Uint8Array<ArrayBuffer> }} Member */

/** Read a stream to its end, which must just fill `data`. @param {Uint8Array<ArrayBuffer>} data @param {ReadableStream<Uint8Array>} stream */
export async function fill(data, stream) {
  const reader = stream.getReader();
  let filled = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    data.set(chunk.value, filled);
    filled += chunk.value.length;
  }
  if (filled < data.length) throw new Error("a file is cut short");
  return data;
}

/** @param {Uint8Array<ArrayBuffer>} packed @param {number} size */
function inflate(packed, size) {
  const { writable, readable } = new DecompressionStream("deflate-raw");
  const writer = writable.getWriter();
  Promise.all([writer.write(packed), writer.close()]).catch(() => {}); // the reader gets the same error
  return fill(new Uint8Array(size), readable);
}

/** The members of a zip that `fission export` wrote. @param {ArrayBuffer} zip @returns {Promise<Member[]>} */
export function unzip(zip) {
  const [view, text] = [new DataView(zip), new TextDecoder()];
  const short = (/** @type {number} */ at) => view.getUint16(at, true);
  const long = (/** @type {number} */ at) => view.getUint32(at, true);
  const end = zip.byteLength - END_SIZE;
  const members = [];
  if (long(end) !== 0x06054b50) throw new Error("the bundle is damaged");
  for (let at = long(end + 16); long(at) === 0x02014b50; at += 46 + short(at + 28) + short(at + 30) + short(at + 32)) {
    const [name, header] = [text.decode(new Uint8Array(zip, at + 46, short(at + 28))), long(at + 42)];
    const packed = new Uint8Array(zip, header + 30 + short(header + 26) + short(header + 28), long(at + 20));
    const size = long(at + 24);
    const data =
      size && short(at + 10) === DEFLATED ? inflate(packed, size) : Promise.resolve(packed.subarray(0, size));
    members.push(data.then((data) => ({ name, data })));
  }
  return Promise.all(members);
}
