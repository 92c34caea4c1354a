// Board links and the ordinary deal, written from docs/links.md alone. The tests use it to know where
// the mines are, which also shows that the document is exact.

const DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LEVELS = { b: [9, 9, 10], m: [16, 16, 40], e: [30, 16, 99] };

const number = (text) => [...text].reduce((sum, digit) => sum * 32 + DIGITS.indexOf(digit), 0);
const digits = (value, width) =>
  [...value.toString(32).padStart(width, "0")].map((digit) => DIGITS[Number.parseInt(digit, 32)]).join("");

export function checked(text) {
  const values = [...text.toUpperCase().replaceAll("-", "")].map((digit) => DIGITS.indexOf(digit));
  return (
    text +
    digits(
      values.reduce((check, value) => (37 * check + value) % 1021, 1),
      2,
    )
  );
}

/** `size` is a level's letter or [width, height, mines]; `first` is an index in reading order. */
export function boardLink(size, code, first, customLetter = "c") {
  const level = Array.isArray(size)
    ? `${customLetter}-${size.map((figure) => digits(figure, 2)).join("")}`
    : size;
  const [form, cell] = first === undefined ? ["b", ""] : ["f", digits(first, 3)];
  return checked(`${form}1${level}-${digits(code, 8)}-${cell}`);
}

function* chacha8(seed) {
  const key = new Uint32Array(seed.buffer);
  for (let counter = 0; ; counter++) {
    const start = Uint32Array.of(0x61707865, 0x3320646e, 0x79622d32, 0x6b206574, ...key, counter, 0, 0, 0);
    const x = start.slice();
    const mix = (a, b, d, by) => {
      x[a] += x[b];
      x[d] = ((x[d] ^ x[a]) << by) | ((x[d] ^ x[a]) >>> (32 - by));
    };
    for (let round = 0; round < 8; round++) {
      for (let a = 0; a < 4; a++) {
        const [b, c, d] = [1, 2, 3].map((row) => 4 * row + ((a + row * (round % 2)) % 4));
        mix(a, b, d, 16);
        mix(c, d, b, 12);
        mix(a, b, d, 8);
        mix(c, d, b, 7);
      }
    }
    yield* x.map((word, index) => word + start[index]);
  }
}

export function neighbours(width, height, index) {
  const [column, row] = [index % width, Math.floor(index / width)];
  const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => [column + right, row + down]));
  return around
    .filter(([x, y]) => x >= 0 && x < width && y >= 0 && y < height)
    .map(([x, y]) => y * width + x)
    .filter((near) => near !== index);
}

/** The board of a link that names its first cell. */
export function deal(link) {
  const [head, ...parts] = link.split("#").at(-1).split("-");
  const [width, height, count] = LEVELS[head[2]] ?? parts.shift().match(/../g).map(number);
  const first = number(parts[1].slice(0, 3));
  const mines = head[2] === "g" ? givenMines(parts[0]) : dealtMines(width, height, count, parts[0], first);
  const all = [...Array(width * height).keys()];
  const text = all.map((cell) => (mines.includes(cell) ? "*" : ".")).join("");
  const safe = all.filter((cell) => text[cell] === ".");
  return { width, height, first, mines, safe, rows: text.match(new RegExp(`.{${width}}`, "g")) };
}

function givenMines(text) {
  const bits = [...text].flatMap((digit) => [...number(digit).toString(2).padStart(5, "0")]);
  return [...bits.keys()].filter((cell) => bits[cell] === "1");
}

function dealtMines(width, height, count, code, first) {
  const seed = new Uint8Array(32);
  new DataView(seed.buffer).setBigUint64(0, BigInt(number(code)), true);
  seed.set([1, 0, width, height, count & 255, count >> 8, first % width, Math.floor(first / width)], 8);
  const words = chacha8(seed);
  const below = (bound) => {
    const product = words.next().value * bound;
    return product % 2 ** 32 < 2 ** 32 % bound ? below(bound) : Math.floor(product / 2 ** 32);
  };

  const all = [...Array(width * height).keys()];
  const near = neighbours(width, height, first);
  const cells = all.filter((cell) => cell !== first && !near.includes(cell));
  const start = count > cells.length ? cells.length : 0;
  if (start > 0) cells.push(...near);
  for (let place = start; place < count; place++) {
    const pick = place + below(cells.length - place);
    [cells[place], cells[pick]] = [cells[pick], cells[place]];
  }
  return cells.slice(0, count).sort((a, b) => a - b);
}
