import { crc32, deflateSync } from 'node:zlib';

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const [length, check] = [Buffer.alloc(4), Buffer.alloc(4)];
  length.writeUInt32BE(data.length);
  check.writeUInt32BE(crc32(body));
  return Buffer.concat([length, body, check]);
}

/** A grey PNG of a ring, `size` pixels wide and high. */
export function pngOf(size) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  header.writeUInt32BE(size, 0);
  header.writeUInt32BE(size, 4);
  const shade = (x, y) =>
    Math.abs(Math.hypot(x / size - 0.5, y / size - 0.5) - 0.3) < 0.05 ? 70 : 255;
  const rows = Array.from({ length: size }, (_, y) => [
    0,
    ...Array.from({ length: size }, (_, x) => shade(x, y)),
  ]);
  const chunks = {
    IHDR: header,
    IDAT: deflateSync(Buffer.from(rows.flat())),
    IEND: Buffer.alloc(0),
  };
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    ...Object.entries(chunks).map((x) => chunk(...x)),
  ]);
}
