//! A short burst for a solved puzzle. Each piece is a function of time, so nothing is stored.

use hanoi_solver::Generator;

use super::layout::Layout;
use super::{Paint, Point, Rect, Shape};

pub(super) const SECONDS: f64 = 1.8;
/// Lets the last disk land first.
const DELAY: f64 = 0.2;
const PIECES: usize = 70;

pub(super) fn shapes(age: f64, layout: &Layout, disks: usize) -> impl Iterator<Item = Shape> {
    let (mut random, size, floor) = (Generator::new(1), layout.size, layout.floor);
    let time = (age - DELAY) / (SECONDS - DELAY);
    (0..if time > 0.0 { PIECES } else { 0 }).map(move |piece| {
        let mut share = || random.below(256) as f64 / 255.0;
        let (aside, height, spin) = (share() - 0.5, 0.35 + 0.6 * share(), 3.0 + 5.0 * share());
        // Up and down on a parabola, spreading out, and shrinking away at the end.
        let centre = Point::new(
            size.x * (0.5 + aside * time * (2.0 - time)),
            floor * (1.0 - height * 4.0 * time * (1.0 - time)),
        );
        let side = 9.0 * (4.0 * (1.0 - time)).min(1.0);
        let turn = ((time * spin).fract() - 0.5).abs() * 2.0;
        Shape::Fill {
            rect: Rect { centre, width: side * turn, height: side, radius: 1.5 },
            paint: Paint::Disk(1 + piece % disks),
        }
    })
}
