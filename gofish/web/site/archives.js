// @ts-check
// Python's archives come wrapped: see `wrapped` in gofish/hosts/site/build/runtime.py.

/** The one file in a zip. @param {Response} zip */
export async function unwrap(zip) {
  const bytes = await zip.arrayBuffer();
  const header = new DataView(bytes);
  const start = 30 + header.getUint16(26, true) + header.getUint16(28, true); // its name and extras
  const deflated = new Response(new Uint8Array(bytes, start, header.getUint32(18, true)));
  return new Response(deflated.body?.pipeThrough(new DecompressionStream("deflate-raw")));
}
