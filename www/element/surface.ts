/** Draws on a canvas in CSS pixels, and keeps it sharp at any pixel ratio. */
export class Surface {
  width = 0;
  height = 0;
  #canvas: HTMLCanvasElement | null = null;
  #scale = 1;

  /** For the canvas's `ref`. */
  readonly attach = (canvas: HTMLCanvasElement | null): void => {
    this.#canvas = canvas;
  };

  /** Takes a size in CSS pixels, and the scale at which an ancestor shows it. */
  setSize(width: number, height: number, scale: number): void {
    this.width = width;
    this.height = height;
    this.#scale = scale;
  }

  /** A cleared context in CSS pixels, with a backing store as sharp as the screen. */
  begin(): CanvasRenderingContext2D {
    const canvas = this.#canvas as HTMLCanvasElement;
    const pixels = (side: number) => Math.round(side * this.#scale * devicePixelRatio);
    const [width, height] = [pixels(this.width), pixels(this.height)];
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.setTransform(width / this.width, 0, 0, height / this.height, 0, 0);
    context.clearRect(0, 0, this.width, this.height);
    return context;
  }

  /** Measured afresh each time, because scrolling, scaling and layout all move the canvas unannounced. */
  pointOf({ clientX, clientY }: MouseEvent): [number, number] {
    const box = (this.#canvas as HTMLCanvasElement).getBoundingClientRect();
    return [
      ((clientX - box.left) * this.width) / (box.width || 1),
      ((clientY - box.top) * this.height) / (box.height || 1),
    ];
  }
}
