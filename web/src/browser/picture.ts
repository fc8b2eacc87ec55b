/** A picture of a board. A board is drawn as SVGs and bare numerals, laid over one another. */

const SVG = "http://www.w3.org/2000/svg";
const [WIDTH, MARGIN, LINE] = [1200, 50, 66];

/** Where something lies in the picture. */
type Placing = (box: DOMRect) => { x: number; y: number; width: number; height: number };

async function drawingsOf(
  board: HTMLElement,
  place: Placing,
  height: number,
): Promise<HTMLImageElement> {
  const sheet = document.createElementNS(SVG, "svg");
  sheet.setAttribute("width", `${WIDTH}`);
  sheet.setAttribute("height", `${height}`);
  for (const symbols of document.querySelectorAll("svg.unseen > defs"))
    sheet.append(symbols.cloneNode(true));
  for (const drawing of board.querySelectorAll("svg")) {
    const box = place(drawing.getBoundingClientRect());
    const [copy, turned] = [drawing.cloneNode(true) as Element, document.createElementNS(SVG, "g")];
    for (const [name, value] of Object.entries({ ...box, overflow: "visible" }))
      copy.setAttribute(name, `${value}`);
    const degrees = Number.parseFloat(getComputedStyle(drawing).rotate) || 0;
    turned.setAttribute(
      "transform",
      `rotate(${degrees} ${box.x + box.width / 2} ${box.y + box.height / 2})`,
    );
    sheet.appendChild(turned).append(copy);
  }
  const image = new Image();
  const text = new XMLSerializer().serializeToString(sheet);
  image.src = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** These are written on the canvas, since an SVG that is used as an image cannot load typefaces. */
function writeNumerals(
  pen: CanvasRenderingContext2D,
  board: HTMLElement,
  place: Placing,
  scale: number,
): void {
  for (const numeral of board.querySelectorAll("div, span")) {
    const text = numeral.childElementCount === 0 && numeral.textContent?.trim();
    if (!text) continue;
    const { x, y, width, height } = place(numeral.getBoundingClientRect());
    const { color, backgroundColor, fontWeight, fontSize, fontFamily } = getComputedStyle(numeral);
    pen.fillStyle = backgroundColor;
    pen.beginPath();
    pen.arc(x + width / 2, y + height / 2, width / 2, 0, 2 * Math.PI);
    pen.fill();
    [pen.fillStyle, pen.font] = [
      color,
      `${fontWeight} ${scale * Number.parseFloat(fontSize)}px ${fontFamily}`,
    ];
    pen.fillText(text, x + width / 2, y + height / 2);
  }
}

/** The board on the verandah floor, with a title above it and lines of words below. */
export async function pictureOf(
  board: HTMLElement,
  title: string,
  lines: string[],
): Promise<Blob | null> {
  const whole = board.getBoundingClientRect();
  const [scale, top] = [(WIDTH - 2 * MARGIN) / whole.width, MARGIN + 1.5 * LINE];
  const place: Placing = ({ x, y, width, height }) => ({
    x: MARGIN + scale * (x - whole.x),
    y: top + scale * (y - whole.y),
    width: scale * width,
    height: scale * height,
  });
  const below = top + scale * whole.height + LINE;
  const height = Math.round(below + LINE * lines.length);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = canvas.getContext("2d");
  if (!pen) return null;
  Object.assign(pen, { fillStyle: "#7d2c1a", textAlign: "center", textBaseline: "middle" });
  pen.fillRect(0, 0, WIDTH, height);
  pen.drawImage(await drawingsOf(board, place, height), 0, 0);
  writeNumerals(pen, board, place, scale);
  const write = (text: string, y: number, size: number, face: string): void => {
    [pen.fillStyle, pen.font] = [
      "#fff3d9",
      `${size}px ${getComputedStyle(board).getPropertyValue(face)}`,
    ];
    pen.fillText(text, WIDTH / 2, y, WIDTH - 2 * MARGIN);
  };
  write(title, MARGIN + LINE / 2, 60, "--display");
  for (const [index, line] of lines.entries()) write(line, below + LINE * index, 42, "--text");
  return new Promise((resolve) => canvas.toBlob(resolve));
}
