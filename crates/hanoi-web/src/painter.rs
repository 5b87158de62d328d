//! Paints shapes on a canvas.

use hanoi_board::{Paint, Point, Rect, Shape, Stage};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::convert::Fallible;
use crate::staged;

#[wasm_bindgen]
extern "C" {
    /// A context whose colours are set from JavaScript's own strings, without copying them.
    #[wasm_bindgen(extends = CanvasRenderingContext2d, typescript_type = "CanvasRenderingContext2D")]
    pub type Context;

    #[wasm_bindgen(method, setter = fillStyle)]
    fn fill_with(this: &Context, style: &JsValue);

    #[wasm_bindgen(method, setter = strokeStyle)]
    fn stroke_with(this: &Context, style: &JsValue);

    #[wasm_bindgen(method, js_name = roundRect)]
    fn rounded(this: &Context, x: f64, y: f64, width: f64, height: f64, radius: f64);
}

/// A thinner disk is flat, since shading would only muddy it.
const SHADED_HEIGHT: f64 = 7.0;

/// Paints the staged puzzle's start as a still picture.
#[wasm_bindgen(js_name = paintFigure)]
pub fn paint_figure(context: &Context, palette: &Array, width: f64, height: f64) -> Fallible<()> {
    let puzzle = staged::take()?;
    let mut stage = Stage::new(puzzle.start(), puzzle.variant());
    stage.resize(Point::new(width, height));
    paint(context, palette, &stage.scene(None));
    Ok(())
}

/// `palette` has a CSS colour for each [`Paint`] in order, and then one for each disk.
pub fn paint(context: &Context, palette: &Array, shapes: &[Shape]) {
    context.set_text_align("center");
    context.set_line_cap("round");
    context.set_line_join("round");
    let colour = |paint| palette.get(palette_index(paint));
    let mut font_size = 0;
    for shape in shapes {
        context.begin_path();
        match *shape {
            Shape::Fill { rect, paint } => fill(context, rect, &colour(paint)),
            Shape::Disk { rect, disk, raised } => {
                paint_disk(context, rect, &colour(Paint::Disk(disk)), raised)
            }
            Shape::Outline { rect, paint, dashed } => {
                add_rect(context, rect);
                stroke(context, &colour(paint), 1.5, dashed);
            }
            Shape::Lines { ref path, paint, width, dashed } => {
                for &(pen_down, Point { x, y }) in &path.0 {
                    if pen_down { context.line_to(x, y) } else { context.move_to(x, y) }
                }
                stroke(context, &colour(paint), width, dashed);
            }
            Shape::Text { ref text, centre, size, paint } => {
                if std::mem::replace(&mut font_size, size as usize) != font_size {
                    context.set_font(&format!("600 {font_size}px system-ui,sans-serif"));
                }
                context.fill_with(&colour(paint));
                // Digits and capitals are about 0.72 em tall. Drawing text cannot fail.
                let _ = context.fill_text(text, centre.x, centre.y + font_size as f64 * 0.36);
            }
        }
    }
}

fn palette_index(paint: Paint) -> u32 {
    match paint {
        Paint::Surface => 0,
        Paint::Ink => 1,
        Paint::Muted => 2,
        Paint::Peg => 3,
        Paint::Base => 4,
        Paint::Highlight => 5,
        Paint::Good => 6,
        Paint::Bad => 7,
        Paint::DiskLabel => 8,
        Paint::Disk(disk) => 8 + disk as u32,
    }
}

fn add_rect(context: &Context, Rect { centre, width, height, radius }: Rect) {
    // A negative radius throws, and a board that is being laid out can be of any size.
    context.rounded(centre.x - width / 2.0, centre.y - height / 2.0, width, height, radius.max(0.0));
}

fn fill(context: &Context, rect: Rect, style: &JsValue) {
    add_rect(context, rect);
    context.fill_with(style);
    context.fill();
}

fn stroke(context: &Context, style: &JsValue, width: f64, dashed: bool) {
    let dashes = if dashed { Array::of2(&(width * 1.2).into(), &(width + 3.0).into()) } else { Array::new() };
    // Only dashes that are not numbers would fail.
    let _ = context.set_line_dash(&dashes);
    context.set_line_width(width);
    context.stroke_with(style);
    context.stroke();
}

fn paint_disk(context: &Context, rect: Rect, colour: &JsValue, raised: bool) {
    if raised {
        context.save();
        context.set_shadow_color("#0005");
        context.set_shadow_blur(16.0);
        context.set_shadow_offset_y(7.0);
    }
    fill(context, rect, colour);
    if raised {
        context.restore();
    }
    if rect.height >= SHADED_HEIGHT {
        let top = rect.centre.y - rect.height / 2.0;
        let sheen = context.create_linear_gradient(0.0, top, 0.0, top + rect.height);
        for (offset, tint) in [(0.0, "#fff5"), (0.55, "#fff0"), (0.56, "#0000"), (1.0, "#00000018")] {
            // The offsets and the colours are valid.
            let _ = sheen.add_color_stop(offset, tint);
        }
        context.fill_with(&sheen);
        context.fill();
    }
}
