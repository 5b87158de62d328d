//! The map panel.

use hanoi_board::explain::map::MapView;
use hanoi_board::scene::Point;
use hanoi_board::session::Side;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use super::Session;
use crate::convert::{JsResult, chosen, to_js};
use crate::painter::paint;

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(js_name = mapView)]
    pub fn map_view(&self) -> Ts<MapView> {
        to_js(&self.map.view(&self.inner))
    }

    #[wasm_bindgen(js_name = resizeMap)]
    pub fn resize_map(&mut self, width: f64, height: f64) {
        self.map.resize(Point::new(width, height));
    }

    #[wasm_bindgen(js_name = panMap)]
    pub fn pan_map(&mut self, x: f64, y: f64) {
        self.map.camera.pan(Point::new(x, y));
    }

    #[wasm_bindgen(js_name = zoomMap)]
    pub fn zoom_map(&mut self, factor: f64, x: f64, y: f64) {
        self.map.camera.zoom(factor, Point::new(x, y));
    }

    /// Zooms about the arrangement on the board, and brings it to the middle.
    #[wasm_bindgen(js_name = zoomMapToBoard)]
    pub fn zoom_map_to_board(&mut self, factor: f64) {
        self.map.camera.zoom_to(factor, &self.inner.state());
    }

    #[wasm_bindgen(js_name = pointAt)]
    pub fn point_at(&mut self, x: f64, y: f64) {
        self.map.point_at(Point::new(x, y));
    }

    #[wasm_bindgen(js_name = pointTowards)]
    pub fn point_towards(&mut self, x: f64, y: f64) {
        self.map.point_towards(&self.inner, Point::new(x, y));
    }

    #[wasm_bindgen(js_name = pointAway)]
    pub fn point_away(&mut self) {
        self.map.point_away();
    }

    #[wasm_bindgen(js_name = grabMarker)]
    pub fn grab_marker(&mut self, x: f64, y: f64) -> bool {
        self.map.grab(&self.inner, Point::new(x, y))
    }

    #[wasm_bindgen(js_name = putMarker)]
    pub fn put_marker(&mut self, side: Option<Ts<Side>>) -> JsResult<()> {
        Ok(self.map.put(&mut self.inner, side.map(chosen).transpose()?)?)
    }

    #[wasm_bindgen(js_name = toggleSearch)]
    pub fn toggle_search(&mut self) {
        self.map.toggle_search(&self.inner);
    }

    #[wasm_bindgen(js_name = tickSearch)]
    pub fn tick_search(&mut self, seconds: f64) -> bool {
        self.map.tick(seconds)
    }

    #[wasm_bindgen(js_name = paintGraph)]
    pub fn paint_graph(&self, context: &Context) {
        paint(context, &self.theme, &self.map.camera.graph(self.inner.puzzle().variant().rules()));
    }

    #[wasm_bindgen(js_name = paintOverlay)]
    pub fn paint_overlay(&self, context: &Context) {
        paint(context, &self.theme, &self.map.overlay(&self.inner));
    }
}
