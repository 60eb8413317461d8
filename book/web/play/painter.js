// Paints the shapes of a picture on a canvas. What each means is told in src/window/picture.rs.

/** @typedef {[kind: string, colour: string, numbers: number[], ...more: any[]]} Shape */

/** The distance between lines of text, and the height of a capital, as shares of the font's size. */
const LEADING = 1.25;
const CAP_HEIGHT = 0.714;

export class Painter {
  /** By the number of their slot. @type {OffscreenCanvas[]} */
  #images = [];
  #shown = "";
  #scale = 1;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /**
   * @param {string} picture Its shapes, as JSON.
   * @param {number} zoom How many of the page's pixels there are to one of the picture's.
   */
  paint(picture, zoom) {
    const { canvas, context } = this;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    // A picture that was painted while the canvas was out of sight, and had no size, is needed again.
    if (picture === this.#shown && width === canvas.width && height === canvas.height) return;
    this.#shown = picture;
    Object.assign(canvas, { width, height });
    this.#scale = zoom * devicePixelRatio;
    context.scale(this.#scale, this.#scale);
    context.imageSmoothingEnabled = false;

    const shapes = /** @type {Shape[]} */ (JSON.parse(picture));
    for (const shape of shapes) this.#shape(shape);
    const texts = shapes.filter(([kind]) => kind === "text");
    canvas.ariaLabel = texts.map((shape) => decodeText(shape[3])).join(" ");
  }

  /** @param {Shape} shape */
  #shape([kind, colour, numbers, ...more]) {
    const { context } = this;
    const [x, y, width, height, last] = numbers;
    context.fillStyle = context.strokeStyle = colour;
    context.lineWidth = last;
    context.beginPath();
    if (kind === "fill") {
      context.roundRect(x, y, width, height, Math.max(last, 0));
      context.fill();
    } else if (kind === "outline") {
      context.strokeRect(x, y, width, height);
    } else if (kind === "line" || kind === "triangle") {
      for (let i = 0; i + 1 < numbers.length; i += 2) context.lineTo(numbers[i], numbers[i + 1]);
      if (kind === "line") context.stroke();
      else context.fill();
    } else if (kind === "image") {
      if (more.length > 0) this.#images[last] = image(more[0], more[1]);
      // Tiles that ended between two of the screen's pixels would have seams.
      const [left, top, right, bottom] = [x, y, x + width, y + height].map(
        (edge) => Math.round(edge * this.#scale) / this.#scale,
      );
      context.drawImage(this.#images[last], left, top, right - left, bottom - top);
    } else {
      drawText(context, numbers, decodeText(more[0]), more[1], more[2]);
    }
  }
}

/** @param {number[]} units Text, as UTF-16. */
function decodeText(units) {
  return units.map((unit) => String.fromCharCode(unit)).join("");
}

/** @param {number} width @param {string} hex Two digits for each of red, green, blue and opacity. */
function image(width, hex) {
  const bytes = Uint8ClampedArray.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  const pixels = new ImageData(bytes, width);
  const canvas = new OffscreenCanvas(pixels.width, pixels.height);
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas;
}

/**
 * Writes text at the largest size at which it fits.
 * @param {CanvasRenderingContext2D} context
 * @param {number[]} numbers Its rectangle, and its largest size.
 * @param {string} text
 * @param {number} align 0, 1 or 2, for left, centre or right.
 * @param {boolean} bold
 */
function drawText(context, [x, y, width, height, largest], text, align, bold) {
  /** @param {string} line */
  const fits = (line) => context.measureText(line).width <= width;
  for (let size = Math.min(Math.floor(largest), 96); size >= 6; size--) {
    context.font = `${bold ? 700 : 400} ${size}px "Open Sans", sans-serif`;
    const lines = text.split("\n").flatMap((paragraph) => wrap(paragraph, fits));
    const textHeight = size * (CAP_HEIGHT + LEADING * (lines.length - 1));
    if (textHeight > height || !lines.every(fits)) continue;
    lines.forEach((line, index) => {
      const left = x + ((width - context.measureText(line).width) * align) / 2;
      const baseline = y + (height - textHeight) / 2 + size * (CAP_HEIGHT + LEADING * index);
      context.fillText(line, left, baseline);
    });
    return;
  }
}

/** @param {string} paragraph @param {(line: string) => boolean} fits */
function wrap(paragraph, fits) {
  const [first, ...rest] = paragraph.split(" ");
  const lines = [first];
  for (const word of rest) {
    if (fits(`${lines.at(-1)} ${word}`)) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}
