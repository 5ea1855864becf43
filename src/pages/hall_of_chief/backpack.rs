//! The backpack, which Score and Plan share.

use leptos::prelude::*;
use wartable_engine::whiteout::{Item, Ladder};
use wartable_whiteout::{
    fields::backpack::{Shelf, size_fields, stock_field},
    names::tile_label,
};

use super::levels::Levels;
use crate::components::{Annotation, Entry, Fold, FormField, Hint, Icon};

#[component]
pub fn Backpack() -> impl IntoView {
    view! {
        <Fold title="Speed-ups" id="speed-ups" is_open=true>
            <Tiles items=Shelf::SpeedUps.items().collect() />
            <Hint>"Type a time such as 3d 4h, or count them by size. The two add up."</Hint>
            <Fold title="Count them by size" id="sizes" is_large=true>
                {Shelf::SpeedUps.items().map(|item| view! { <Sizes item /> }).collect_view()}
            </Fold>
        </Fold>
        <Fold title="Heroes and gems" id="heroes"><Tiles items=Shelf::Heroes.items().collect() /></Fold>
        <Fold title="Fire Crystals" id="crystals"><Tiles items=Shelf::Crystals.items().collect() /></Fold>
        <Fold title="Chief Gear" id="own-gear"><Upgrades ladder=Ladder::Gear /></Fold>
        <Fold title="Charms" id="own-charms"><Upgrades ladder=Ladder::Charms /></Fold>
        <Fold title="Pets and experts" id="pets"><Tiles items=Shelf::PetsAndExperts.items().collect() /></Fold>
    }
}

#[component]
pub fn Tiles(items: Vec<Item>) -> impl IntoView {
    let tile = |item: Item| {
        let field = stock_field(item);
        let field = field.clone().for_row(field.key().to_owned(), tile_label(item));
        view! { <div class="tile" data-item=item.key()><Icon name=item.topic() /><FormField field /></div> }
    };
    let is_wide = items.iter().any(|item| !item.sizes().is_empty() || item.topic() == "pets");
    view! { <div class="tiles" class:wide=is_wide>{items.into_iter().map(tile).collect_view()}</div> }
}

#[component]
fn Sizes(item: Item) -> impl IntoView {
    let fields = size_fields(item).map(|(_, field)| view! { <FormField field /> }).collect_view();
    view! { <Entry title=tile_label(item)><div class="sizes">{fields}</div></Entry> }
}

#[component]
fn Upgrades(ladder: Ladder) -> impl IntoView {
    view! {
        <Tiles items=ladder.materials().to_vec() />
        <Levels ladder />
        <Annotation id=format!("{}.score", ladder.item()) />
    }
}
