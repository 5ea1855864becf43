//! The charts and tables of a report, as things to take away.

use super::{chart::Chart, section::Block, table::Table, whole::Report};

pub struct Export<'a> {
    /// Short, and unique within the report.
    pub name: String,
    pub content: Content<'a>,
}

#[derive(Clone, Copy)]
pub enum Content<'a> {
    Picture(&'a Chart),
    Sheet(&'a Table),
}

impl Report {
    /// Pictures, and then sheets, each in the order of the page.
    pub fn exports(&self) -> Vec<Export<'_>> {
        let (mut pictures, mut sheets) = (Vec::new(), Vec::new());
        for section in &self.sections {
            for block in &section.blocks {
                let (list, content): (&mut Vec<Export>, _) = match block {
                    Block::Chart(chart) => (&mut pictures, Content::Picture(chart)),
                    Block::Table(table) | Block::FoldedTable(table) => {
                        (&mut sheets, Content::Sheet(table))
                    }
                    _ => continue,
                };
                let name = section.id.0;
                let name = match list.iter().filter(|other| other.name.starts_with(name)).count() {
                    0 => name.to_owned(),
                    earlier => format!("{name} {}", earlier + 1),
                };
                list.push(Export { name, content });
            }
        }
        pictures.into_iter().chain(sheets).collect()
    }
}
