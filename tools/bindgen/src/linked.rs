//! Reads what the linker knows of a module: its functions and pieces of data, and each place where one names another.
//!
//! The linker must be told `--emit-relocs`, and `--no-merge-data-segments` so that each constant is a piece of its own.

use std::ops::Range;
use wasmparser::{
    DataKind, ExternalKind, KnownCustom, Linking, Name, Parser, Payload, RelocationEntry, RelocationType,
    Result, SymbolInfo, TypeRef,
};

/// A function's body, or a segment of data.
#[derive(Default)]
pub struct Piece {
    pub name: String,
    /// Where it lies in the file.
    pub bytes: Range<usize>,
    /// Where it lies in memory, unless it is a function.
    pub address: Option<u32>,
    pub alignment: u32,
    pub is_exported: bool,
    pub references: Vec<Reference>,
}

/// A number in the file that stands for a piece. For data it is an address, which may lie outside the piece.
pub struct Reference {
    /// Five bytes of LEB128 in a function, and four plain ones in data.
    pub bytes: Range<usize>,
    pub piece: usize,
}

/// The functions by their index, with imports as empty ones, and then the data.
pub fn pieces(file: &[u8]) -> Result<Vec<Piece>> {
    let (mut pieces, mut functions) = (Vec::<Piece>::new(), 0);
    let (mut starts, mut symbols, mut exports, mut relocations) = (vec![], vec![], vec![], vec![]);
    for payload in Parser::new(0).parse_all(file) {
        let payload = payload?;
        starts.extend(payload.as_section().map(|(_, bytes)| bytes.start));
        match payload {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    pieces.extend(matches!(import?.ty, TypeRef::Func(_)).then(Piece::default));
                }
            }
            Payload::ExportSection(all) => exports = all.into_iter().collect::<Result<_>>()?,
            Payload::CodeSectionEntry(body) => {
                pieces.push(Piece { bytes: body.range(), ..Piece::default() });
                functions = pieces.len();
            }
            Payload::DataSection(segments) => {
                for segment in segments {
                    let segment = segment?;
                    let DataKind::Active { offset_expr, .. } = segment.kind else {
                        panic!("all data has a fixed address");
                    };
                    let mut constant = offset_expr.get_binary_reader();
                    let (_opcode, address) = (constant.read_u8()?, constant.read_var_u32()?);
                    let bytes = segment.range.end - segment.data.len()..segment.range.end;
                    pieces.push(Piece { bytes, address: Some(address), ..Piece::default() });
                }
            }
            Payload::CustomSection(section) => match section.as_known() {
                KnownCustom::Name(names) => name_functions(names, &mut pieces)?,
                KnownCustom::Linking(linking) => symbols = read_linking(linking, &mut pieces[functions..])?,
                KnownCustom::Reloc(list) if ["reloc.CODE", "reloc.DATA"].contains(&section.name()) => {
                    for entry in list.entries() {
                        relocations.push((starts[list.section_index() as usize], entry?));
                    }
                }
                _ => {}
            },
            _ => {}
        }
    }
    assert!(!relocations.is_empty(), "the linker must be told --emit-relocs");
    for export in exports.iter().filter(|export| export.kind == ExternalKind::Func) {
        pieces[export.index as usize].is_exported = true;
    }
    for (start, entry) in relocations {
        let Some(piece) = target(entry, &symbols, functions) else { continue };
        let bytes = start + entry.offset as usize..start + entry.relocation_range().end;
        let owner = pieces.partition_point(|piece| piece.bytes.end <= bytes.start);
        assert!(pieces[owner].bytes.start <= bytes.start, "a reference lies in a piece");
        pieces[owner].references.push(Reference { bytes, piece });
    }
    Ok(pieces)
}

fn name_functions(names: wasmparser::NameSectionReader, pieces: &mut [Piece]) -> Result<()> {
    for subsection in names {
        let Name::Function(namings) = subsection? else { continue };
        for naming in namings {
            let naming = naming?;
            pieces[naming.index as usize].name = format!("{:#}", rustc_demangle::demangle(naming.name));
        }
    }
    Ok(())
}

/// Gives the symbols, and notes each segment's name and alignment.
fn read_linking<'a>(
    linking: wasmparser::LinkingSectionReader<'a>,
    data: &mut [Piece],
) -> Result<Vec<SymbolInfo<'a>>> {
    let mut symbols = Vec::new();
    for subsection in linking {
        match subsection? {
            Linking::SymbolTable(table) => symbols = table.into_iter().collect::<Result<_>>()?,
            Linking::SegmentInfo(segments) => {
                for (piece, segment) in data.iter_mut().zip(segments) {
                    let segment = segment?;
                    (piece.name, piece.alignment) = (segment.name.into(), 1 << segment.alignment);
                }
            }
            _ => {}
        }
    }
    Ok(symbols)
}

/// `None` if it names neither a function nor data.
fn target(entry: RelocationEntry, symbols: &[SymbolInfo], functions: usize) -> Option<usize> {
    use RelocationType::*;
    match (entry.ty, symbols.get(entry.index as usize)) {
        (TypeIndexLeb | GlobalIndexLeb | TableNumberLeb, _) => None,
        (FunctionIndexLeb | TableIndexSleb | TableIndexI32, Some(SymbolInfo::Func { index, .. })) => {
            Some(*index as usize)
        }
        (
            MemoryAddrLeb | MemoryAddrSleb | MemoryAddrI32,
            Some(SymbolInfo::Data { symbol: Some(data), .. }),
        ) => Some(functions + data.index as usize),
        other => panic!("an unknown kind of reference: {other:?}"),
    }
}
