//! Reads the tile layers of a map of the Tiled editor, in its XML or its JSON form. Each layer becomes a level.

use serde::Deserialize;

use super::legend::{self, Numbers};
use super::sketch::{Legend, Sketch};
use super::{Import, foreign};

const NOT_CSV: &str = "this Tiled map has no layer in CSV; in Map Properties, set Tile Layer Format to CSV and \
                       turn Infinite off";

/// The XML parser calls itself for each tag inside another, and would run out of stack.
const MOST_NESTED_TAGS: usize = 64;

struct Layer {
    name: String,
    columns: usize,
    /// Row by row. 0 is no tile.
    tiles: Vec<String>,
}

/// A map, a group of layers or a layer.
#[derive(Deserialize)]
struct JsonNode {
    #[serde(default)]
    name: String,
    #[serde(default)]
    width: usize,
    #[serde(default)]
    data: serde_json::Value,
    #[serde(default)]
    layers: Vec<JsonNode>,
}

pub fn is_map(text: &str) -> bool {
    foreign::is_markup(text) && foreign::is_from_tiled(text)
}

pub fn import(name: &str, text: &str) -> Result<Import, String> {
    let mut layers = Vec::new();
    if text.trim_start().starts_with('<') {
        layers = xml_layers(text).map_err(damaged)?;
    } else {
        add_json_layers(serde_json::from_str(text).map_err(damaged)?, &mut layers);
    }
    layers.retain(|layer| layer.columns > 0 && !layer.tiles.is_empty());
    if layers.is_empty() {
        return Err(NOT_CSV.into());
    }
    let mut sketches = Vec::new();
    for layer in &layers {
        let rows = layer.tiles.chunks(layer.columns).map(|row| row.iter().map(String::as_str).collect()).collect();
        sketches
            .push(Sketch::new(if layers.len() == 1 { name.into() } else { format!("{name} {}", layer.name) }, rows));
    }
    let guess = "each tile layer of the Tiled map is a level, and each kind of tile a colour";
    legend::import(sketches, &Legend::default(), Numbers::Tiles, vec![guess.into()])
}

fn damaged(error: impl ToString) -> String {
    format!("this Tiled map is damaged: {}", crate::text::printable(&error.to_string(), 100))
}

fn xml_layers(text: &str) -> Result<Vec<Layer>, String> {
    if deepest_nesting(text) > MOST_NESTED_TAGS {
        return Err("its tags are nested too deeply".into());
    }
    let map = roxmltree::Document::parse(text.trim_start()).map_err(|error| error.to_string())?;
    let layer = |data: roxmltree::Node| {
        let layer = data.parent()?;
        let tiles = data.text()?.split(',').map(str::trim).filter(|tile| !tile.is_empty()).map(String::from).collect();
        Some(Layer {
            name: layer.attribute("name").unwrap_or("").into(),
            columns: layer.attribute("width")?.parse().ok()?,
            tiles,
        })
    };
    Ok(map.descendants().filter(|node| node.attribute("encoding") == Some("csv")).filter_map(layer).collect())
}

fn deepest_nesting(xml: &str) -> usize {
    let (mut depth, mut deepest) = (0_usize, 0);
    for tag in xml.split('<').skip(1) {
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['?', '!']) && !tag.trim_end().ends_with("/>") {
            depth += 1;
        }
        deepest = deepest.max(depth);
    }
    deepest
}

fn add_json_layers(node: JsonNode, layers: &mut Vec<Layer>) {
    if let Some(tiles) = node.data.as_array() {
        layers.push(Layer {
            name: node.name,
            columns: node.width,
            tiles: tiles.iter().map(ToString::to_string).collect(),
        });
    }
    for inner in node.layers {
        add_json_layers(inner, layers);
    }
}
