//! The map panel's view, for JavaScript.

use hanoi_board::map::{Camera, Flood};
use hanoi_board::{Point, Side, editing};
use hanoi_solver::Arrangement;
use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::convert::Fallible;
use crate::lab::Lab;
use crate::painter::{Context, paint};

/// A camera, with whatever the pointer is at and a search on show.
#[wasm_bindgen]
#[derive(Default)]
pub struct MapView {
    camera: Camera,
    pointed: Option<Arrangement>,
    grabbed: Option<Side>,
    flood: Option<Flood>,
}

#[wasm_bindgen]
#[allow(missing_docs)]
impl MapView {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Must follow each change of size or puzzle.
    pub fn fit(&mut self, lab: &Lab, width: f64, height: f64) {
        let disks = lab.0.puzzle().disks();
        self.camera.fit(Point::new(width, height), disks);
        self.pointed.take_if(|pointed| pointed.disks() != disks);
    }

    pub fn pan(&mut self, x: f64, y: f64) {
        self.camera.pan(Point::new(x, y));
    }

    pub fn zoom(&mut self, factor: f64, x: f64, y: f64) {
        self.camera.zoom(factor, Point::new(x, y));
    }

    /// Zooms about the arrangement on the board, and brings it to the middle.
    #[wasm_bindgen(js_name = zoomToBoard)]
    pub fn zoom_to_board(&mut self, lab: &Lab, factor: f64) {
        self.camera.zoom_to(factor, &lab.0.state());
    }

    /// Points at the nearest arrangement, and returns it in letters.
    #[wasm_bindgen(js_name = pointAt)]
    pub fn point_at(&mut self, x: f64, y: f64) -> String {
        self.pointed.insert(self.camera.nearest(Point::new(x, y))).letters()
    }

    /// Points at the next arrangement in a direction, beginning at the board's.
    #[wasm_bindgen(js_name = pointTowards)]
    pub fn point_towards(&mut self, lab: &Lab, x: f64, y: f64) -> String {
        let from = self.pointed.take().unwrap_or_else(|| lab.0.state());
        self.pointed.insert(self.camera.towards(&from, Point::new(x, y))).letters()
    }

    #[wasm_bindgen(js_name = isZoomed)]
    pub fn is_zoomed(&self) -> bool {
        self.camera.is_zoomed()
    }

    #[wasm_bindgen(js_name = pointAway)]
    pub fn point_away(&mut self) {
        (self.pointed, self.grabbed) = (None, None);
    }

    /// Returns whether the start or the goal is there to be dragged.
    pub fn grab(&mut self, lab: &Lab, x: f64, y: f64) -> bool {
        self.grabbed = self.camera.marker_at(&lab.0, Point::new(x, y));
        self.grabbed.is_some()
    }

    /// Makes the arrangement that is pointed at the start or the goal: the grabbed one, if not said.
    pub fn put(&mut self, lab: &mut Lab, goal: Option<bool>) -> Fallible<()> {
        match goal.map(crate::lab::side).or(self.grabbed.take()).zip(self.pointed.clone()) {
            Some((side, end)) => lab.change(editing::with_end(lab.0.puzzle(), side, end)),
            None => Ok(()),
        }
    }

    /// Runs a breadth-first search, and returns the size of each layer; none if the map is too large.
    pub fn search(&mut self, lab: &Lab) -> Vec<u32> {
        self.flood = Flood::new(lab.0.puzzle());
        self.flood.iter().flat_map(|flood| &flood.layers).map(|layer| layer.len() as u32).collect()
    }

    #[wasm_bindgen(js_name = paintGraph)]
    pub fn paint_graph(&self, lab: &Lab, context: &Context, palette: &Array) {
        paint(context, palette, &self.camera.graph(lab.0.puzzle().variant().rules()));
    }

    /// Paints the first `layers` of the search, and the puzzle over them.
    #[wasm_bindgen(js_name = paintOverlay)]
    pub fn paint_overlay(
        &self,
        lab: &Lab,
        context: &Context,
        palette: &Array,
        layers: usize,
        with_way_on: bool,
    ) {
        if let Some(layers) = self.flood.as_ref().and_then(|flood| flood.layers.get(..layers)) {
            paint(context, palette, &self.camera.flooded(layers));
        }
        paint(context, palette, &self.camera.overlay(&lab.0, self.pointed.as_ref(), with_way_on));
    }
}
