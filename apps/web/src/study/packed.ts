// Text as one line: deflated, and in the base64 of addresses. Its checksum shows a cut.

const mostUnpackedBytes = 2 ** 21;

export async function packed(text: string): Promise<string> {
  const stream = new Blob([text]).stream();
  const deflated = new Response(stream.pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await deflated.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Nothing if the line is cut short or changed. */
export async function unpacked(line: string): Promise<string | undefined> {
  let text = "";
  try {
    const binary = atob(line.replaceAll("-", "+").replaceAll("_", "/"));
    const reader = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .pipeThrough(new TextDecoderStream())
      .getReader();
    while (text.length <= mostUnpackedBytes) {
      const { done, value } = await reader.read();
      if (done) break;
      text += value;
    }
    return text;
  } catch {
    return undefined;
  }
}
