//! Reads a map of the Tiled editor, in its XML or its JSON form. Each tile layer becomes a level.

use roxmltree::Node;
use serde_json::Value;

use super::sketch::{Found, Numbers, Sketch, quoted};

const NO_TILE: &str = "0";

struct Layer<'a> {
    name: &'a str,
    content: Content,
}

enum Content {
    /// Row by row, with the width of a row.
    Tiles(Vec<String>, usize),
    /// Tiles in base64, or in the chunks of an infinite map.
    Encoded,
    Objects,
}

/// `None` if `root` is no Tiled map.
pub fn of_xml(root: Node) -> Option<Result<Found, String>> {
    let mut layers = Vec::new();
    for node in root.descendants().filter(|node| !node.ancestors().any(|above| above.has_tag_name("tileset"))) {
        let child = |tag| node.children().find(|child| child.has_tag_name(tag));
        let content =
            match (node.tag_name().name(), child("data"), node.attribute("width").and_then(|width| width.parse().ok()))
            {
                ("objectgroup", ..) if child("object").is_some() => Content::Objects,
                ("layer", Some(data), Some(width))
                    if data.attribute("encoding") == Some("csv") && data.first_element_child().is_none() =>
                {
                    let tiles =
                        data.text().unwrap_or_default().split(',').map(str::trim).filter(|tile| !tile.is_empty());
                    Content::Tiles(tiles.map(String::from).collect(), width)
                }
                ("layer", Some(_), _) => Content::Encoded,
                _ => continue,
            };
        layers.push(Layer { name: node.attribute("name").unwrap_or_default(), content });
    }
    (root.has_tag_name("map") && !layers.is_empty()).then(|| found(layers))
}

/// `None` if `map` is no Tiled map.
pub fn of_json(map: &Value) -> Option<Result<Found, String>> {
    let layers = json_layers(map);
    (!layers.is_empty()).then(|| found(layers))
}

/// The layers of a map, or of a group of layers.
fn json_layers(parent: &Value) -> Vec<Layer<'_>> {
    let mut layers = Vec::new();
    for layer in parent["layers"].as_array().into_iter().flatten() {
        let content = match (layer["type"].as_str(), layer["data"].as_array(), layer["width"].as_u64()) {
            (Some("objectgroup"), ..) if layer["objects"].get(0).is_some() => Some(Content::Objects),
            (Some("tilelayer"), Some(tiles), Some(width)) => {
                Some(Content::Tiles(tiles.iter().map(Value::to_string).collect(), width as usize))
            }
            (Some("tilelayer"), ..) => Some(Content::Encoded),
            _ => None,
        };
        layers.extend(content.map(|content| Layer { name: layer["name"].as_str().unwrap_or_default(), content }));
        layers.extend(json_layers(layer));
    }
    layers
}

fn found(mut layers: Vec<Layer>) -> Result<Found, String> {
    layers.retain(
        |layer| !matches!(&layer.content, Content::Tiles(tiles, _) if tiles.iter().all(|tile| tile == NO_TILE)),
    );
    // Objects are named first, since no change of format would then help.
    layers.sort_by_key(|layer| !matches!(layer.content, Content::Objects));
    let is_alone = layers.len() == 1;
    let mut sketches = Vec::new();
    for Layer { name, content } in layers {
        let why = match content {
            Content::Objects => {
                "is an object layer, which may hold the bricks; only a map of tile layers can be imported"
            }
            Content::Encoded => "is not in CSV; in Map Properties, set Tile Layer Format to CSV and turn Infinite off",
            Content::Tiles(tiles, width) if !tiles.len().is_multiple_of(width) => "does not fill whole rows",
            Content::Tiles(tiles, _) if !is_alone && !tiles.iter().any(|tile| tile == NO_TILE) => {
                "has no gap, so it may be a backdrop; keep only the layers of bricks"
            }
            Content::Tiles(tiles, width) => {
                sketches.push(Sketch::named((!is_alone).then_some(name), tiles.chunks(width).map(Vec::from).collect()));
                continue;
            }
        };
        return Err(format!("the Tiled layer {} {why}", quoted(name)));
    }
    let guess = "each tile layer of the Tiled map is a level, and each kind of tile a colour";
    Ok(Found { sketches, numbers: Numbers::Tiles, guesses: vec![guess.into()], foreign_form: Some("a Tiled map") })
}
