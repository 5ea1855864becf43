//! A chart on a canvas, with its legend, readout and PNG download. The only user of plotters.

mod draw;
mod palette;
mod screen;
mod view;

pub use screen::Screen;
pub use view::ChartView;
