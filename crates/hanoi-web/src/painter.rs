//! Paints shapes on a canvas.

use hanoi_board::scene::{Point, Rect, Shape, Theme};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

/// A thinner body is flat, since shading would only muddy it.
const SHADED_HEIGHT: f64 = 7.0;

/// The canvas calls that can throw are given only finite sizes and valid colours, so their results
/// say nothing.
pub fn paint(context: &Context, theme: &Theme, shapes: &[Shape]) {
    context.set_text_align("center");
    context.set_line_cap("round");
    context.set_line_join("round");
    let mut font_size = 0;
    for shape in shapes {
        context.begin_path();
        match *shape {
            Shape::Fill { rect, paint } => fill(context, rect, theme.colour(paint)),
            Shape::Solid { rect, paint, raised } => paint_solid(context, rect, theme.colour(paint), raised),
            Shape::Outline { rect, paint, dashed } => {
                add_rect(context, rect);
                stroke(context, theme.colour(paint), 1.5, dashed);
            }
            Shape::Lines { ref path, paint, width, dashed } => {
                for &(pen_down, Point { x, y }) in &path.0 {
                    if pen_down { context.line_to(x, y) } else { context.move_to(x, y) }
                }
                stroke(context, theme.colour(paint), width, dashed);
            }
            Shape::Text { ref text, centre, size, paint } => {
                if std::mem::replace(&mut font_size, size.round() as usize) != font_size {
                    context.set_font(&format!("700 {font_size}px system-ui,sans-serif"));
                }
                context.set_fill_style_str(theme.colour(paint));
                // Digits and capitals are about 0.72 em tall.
                _ = context.fill_text(text, centre.x, centre.y + font_size as f64 * 0.36);
            }
        }
    }
}

fn add_rect(context: &Context, Rect { centre, width, height, radius }: Rect) {
    // A board that is being laid out can be of any size.
    _ = context.round_rect_with_f64(
        centre.x - width / 2.0,
        centre.y - height / 2.0,
        width,
        height,
        radius.max(0.0),
    );
}

fn fill(context: &Context, rect: Rect, colour: &str) {
    add_rect(context, rect);
    context.set_fill_style_str(colour);
    context.fill();
}

fn stroke(context: &Context, colour: &str, width: f64, dashed: bool) {
    let dashes: &[f64] = if dashed { &[width * 1.2, width + 3.0] } else { &[] };
    _ = context.set_line_dash(&dashes.iter().copied().map(JsValue::from).collect::<Array>());
    context.set_line_width(width);
    context.set_stroke_style_str(colour);
    context.stroke();
}

fn paint_solid(context: &Context, rect: Rect, colour: &str, raised: bool) {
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
        for (offset, tint) in [(0.0, "#fff5"), (0.45, "#fff0"), (0.46, "#0000"), (1.0, "#00000018")] {
            _ = sheen.add_color_stop(offset, tint);
        }
        context.set_fill_style_canvas_gradient(&sheen);
        context.fill();
        stroke(context, "#0005", 1.0, false);
    }
}
