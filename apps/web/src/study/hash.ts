/** FNV-1a of 64 bits, then mixed so that the last byte reaches every bit. */
export function hashOf(text: string): bigint {
  const times = (a: bigint, b: bigint): bigint => BigInt.asUintN(64, a * b);
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text))
    hash = times(hash ^ BigInt(byte), 0x100000001b3n);
  for (let round = 0; round < 2; round++) hash = times(hash ^ (hash >> 32n), 0x9e3779b97f4a7c15n);
  return hash;
}

/** Fourteen random letters and digits. */
export function randomName(): string {
  const random = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(random, (part) => part.toString(36).padStart(7, "0")).join("");
}
