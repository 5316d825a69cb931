//! Finds the grids in JSON and XML. Where a document holds anything else that could be bricks, it is refused.

use std::collections::BTreeSet;

use roxmltree::{Document, Node};
use serde_json::Value;

use super::sketch::{Found, Sketch, quoted};
use super::{grid, tiled};
use crate::text::printable;

const NAME_FIELDS: [&str; 2] = ["name", "title"];
const MOST_NESTED_TAGS: usize = 64;
/// A string that is longer than this, and has no more different characters, may be cells.
const FEW_SYMBOLS: usize = 7;

/// A title such as `[Hard] One` starts with a bracket too, so the text must also end with one.
pub fn is_markup(text: &str) -> bool {
    text.trim_start().starts_with(['<', '{', '[']) && text.trim_end().ends_with(['>', '}', ']'])
}

pub fn find(text: &str) -> Result<Found, String> {
    let damaged =
        |form, error: &dyn ToString| format!("it is not valid {form}: {}", printable(&error.to_string(), 100));
    let mut search = Search::default();
    let text = text.trim_start();
    let form = if text.starts_with('<') {
        let document = Document::parse(text).map_err(|error| damaged("XML", &error))?;
        if document.descendants().any(|node| node.ancestors().nth(MOST_NESTED_TAGS).is_some()) {
            return Err("its tags are nested too deeply".into());
        }
        if let Some(map) = tiled::of_xml(document.root_element()) {
            return map;
        }
        search.xml(&document)?;
        "a grid in XML"
    } else {
        let value = serde_json::from_str(text).map_err(|error| damaged("JSON", &error))?;
        if let Some(map) = tiled::of_json(&value) {
            return map;
        }
        search.json(&value, "", None)?;
        "a grid in JSON"
    };
    Ok(Found { sketches: search.sketches, foreign_form: Some(form), ..Found::default() })
}

#[derive(Default)]
struct Search {
    sketches: Vec<Sketch>,
    /// The fields or tags that hold grids.
    holders: BTreeSet<String>,
}

impl Search {
    /// `field` holds `value`, and `name` stands beside it.
    fn json(&mut self, value: &Value, field: &str, name: Option<&str>) -> Result<(), String> {
        let symbol = |value: &Value| match value {
            Value::String(text) => Some(text.trim().to_owned()),
            Value::Array(_) | Value::Object(_) => None,
            other => Some(other.to_string()),
        };
        let items = match value {
            Value::Object(fields) => {
                let name = NAME_FIELDS.iter().find_map(|field| fields.get(*field)?.as_str());
                let mut fields = Vec::from_iter(fields);
                fields.sort_by(|a, b| natord::compare(a.0, b.0));
                return fields.into_iter().try_for_each(|(field, value)| self.json(value, field, name));
            }
            Value::String(text) if text.contains('\n') => return self.add_text(field, name, text),
            Value::String(text) if may_be_cells(text) && !NAME_FIELDS.contains(&field) => {
                return Err(within(
                    field,
                    "the cells may be in one string, whose rows cannot be told; give a list of rows",
                ));
            }
            Value::Array(items) if !items.is_empty() => items,
            _ => return Ok(()),
        };
        let lines: Option<Vec<_>> = items.iter().map(Value::as_str).collect();
        let rows: Option<Vec<Vec<_>>> = items.iter().map(|row| row.as_array()?.iter().map(symbol).collect()).collect();
        match (lines, rows) {
            (Some(lines), _) => self.add_text(field, name, &lines.join("\n")),
            (_, Some(rows)) => {
                grid::check(&rows).map_err(|why| within(field, &why))?;
                self.add(field, Sketch::named(name, rows))
            }
            // A list of levels, each of which must hold a grid.
            _ => items.iter().try_for_each(|item| {
                let before = self.sketches.len();
                self.json(item, field, None)?;
                if self.sketches.len() > before {
                    Ok(())
                } else {
                    Err(within(field, "there is a list that is no list of rows; only grids can be imported"))
                }
            }),
        }
    }

    fn xml(&mut self, document: &Document) -> Result<(), String> {
        let is_label = |node: Node| NAME_FIELDS.contains(&node.tag_name().name()) || node.has_tag_name("author");
        let name_in = |node: Node| {
            NAME_FIELDS
                .iter()
                .find_map(|&field| {
                    node.attribute(field).or_else(|| node.children().find(|child| child.has_tag_name(field))?.text())
                })
                .map(String::from)
        };
        for parent in document.descendants() {
            let mut lines = Vec::new();
            let mut tags = BTreeSet::new();
            for node in parent.children().filter(|node| node.is_element() && !is_label(*node)) {
                let tag = node.tag_name().name();
                let text: String = node.children().filter(Node::is_text).filter_map(|piece| piece.text()).collect();
                if node.has_attribute("x") && node.has_attribute("y") {
                    return Err(within(tag, "things are placed one by one; only grids can be imported"));
                } else if text.trim().contains('\n') {
                    self.add_text(tag, name_in(node).or_else(|| name_in(parent)).as_deref(), &dedented(&text))?;
                } else {
                    tags.extend((!text.trim().is_empty()).then_some(tag));
                    lines.push((tag, text));
                }
            }
            if tags.len() > 1 {
                return Err(several_holders(tags));
            }
            if let Some(tag) = tags.pop_first() {
                let rows = lines.iter().filter(|(other, _)| *other == tag).map(|(_, row)| format!("{row}\n"));
                self.add_text(tag, name_in(parent).as_deref(), &String::from_iter(rows))?;
            }
        }
        Ok(())
    }

    fn add_text(&mut self, holder: &str, name: Option<&str>, text: &str) -> Result<(), String> {
        // The document says where a level ends, so a row of dashes is a row of gaps.
        let is_dashes = |line: &str| line.chars().all(|c| c == '-');
        let row = |line: &str| if is_dashes(line) { line.replace('-', ".") } else { line.into() } + "\n";
        let found = grid::find(&String::from_iter(text.lines().map(row))).map_err(|why| within(holder, &why))?;
        match (<[Sketch; 1]>::try_from(found.sketches), found.guesses.first()) {
            (Ok([only]), None) => self.add(holder, Sketch::named(name, only.rows)),
            _ => Err(within(holder, "there is something other than one grid")),
        }
    }

    fn add(&mut self, holder: &str, sketch: Sketch) -> Result<(), String> {
        // `level1` and `level2` are one kind of thing.
        self.holders.insert(holder.trim_end_matches(|c: char| c.is_ascii_digit()).into());
        self.sketches.push(sketch);
        if self.holders.len() > 1 { Err(several_holders(self.holders.iter().map(String::as_str))) } else { Ok(()) }
    }
}

fn may_be_cells(text: &str) -> bool {
    text.len() > FEW_SYMBOLS
        && !text.contains(' ')
        && text.chars().collect::<BTreeSet<_>>().len() <= FEW_SYMBOLS.min(text.len() / 2)
}

fn several_holders<'a>(holders: impl IntoIterator<Item = &'a str>) -> String {
    let named: Vec<_> = holders.into_iter().take(2).map(quoted).collect();
    format!("both {} could hold bricks; keep only the grid", named.join(" and "))
}

fn within(holder: &str, why: &str) -> String {
    if holder.is_empty() { why.into() } else { format!("in {}, {why}", quoted(holder)) }
}

/// `text` without the blank lines around it, and without the indent that its lines share.
fn dedented(text: &str) -> String {
    let lines = || text.trim_end().lines().skip_while(|line| line.trim().is_empty());
    let indent = lines()
        .filter(|line| !line.trim().is_empty())
        .map(|line| line.len() - line.trim_start_matches([' ', '\t']).len())
        .min()
        .unwrap_or(0);
    lines().map(|line| format!("{}\n", line.get(indent..).unwrap_or_default().trim_end_matches('\t'))).collect()
}
