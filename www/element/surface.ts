/** A canvas that is drawn in CSS pixels and is sharp at any pixel ratio. */
export class Surface {
  readonly canvas = document.createElement("canvas");
  width = 0;
  height = 0;
  #ratio = 1;

  constructor() {
    this.canvas.ariaHidden = "true";
  }

  /** Takes a size in CSS pixels, and the scale at which an ancestor shows it. */
  setSize(width: number, height: number, scale = 1): void {
    this.width = width;
    this.height = height;
    this.#ratio = scale;
  }

  /** A cleared context in CSS pixels, with a backing store as sharp as the screen. */
  begin(): CanvasRenderingContext2D {
    const { canvas } = this;
    const [width, height] = [this.width, this.height].map((side) =>
      Math.round(side * this.#ratio * devicePixelRatio),
    ) as [number, number];
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.setTransform(width / this.width, 0, 0, height / this.height, 0, 0);
    context.clearRect(0, 0, this.width, this.height);
    return context;
  }

  /** Measured afresh each time, because scrolling, scaling and layout all move the canvas unannounced. */
  pointOf({ clientX, clientY }: MouseEvent): [number, number] {
    const box = this.canvas.getBoundingClientRect();
    return [
      ((clientX - box.left) * this.width) / (box.width || 1),
      ((clientY - box.top) * this.height) / (box.height || 1),
    ];
  }
}
