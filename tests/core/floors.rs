//! The shape of the source: no import circle, and every module on its floor.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree};

type Name = Vec<String>;

/// What one file names.
#[derive(Default)]
struct Source {
    imports: Vec<Name>,
    paths: Vec<Name>,
}

fn flatten(tree: &UseTree, prefix: &[String]) -> Vec<Name> {
    let with = |ident: &syn::Ident| [prefix, &[ident.to_string()]].concat();
    match tree {
        UseTree::Path(path) => flatten(&path.tree, &with(&path.ident)),
        UseTree::Name(name) => vec![with(&name.ident)],
        UseTree::Rename(rename) => vec![with(&rename.ident)],
        UseTree::Glob(_) => vec![prefix.to_vec()],
        UseTree::Group(group) => group.items.iter().flat_map(|tree| flatten(tree, prefix)).collect(),
    }
}

impl Visit<'_> for Source {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.imports.extend(flatten(&item.tree, &[]));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    /// The only modules with a body are unit tests.
    fn visit_item_mod(&mut self, _: &ItemMod) {}
}

fn parse(text: &str) -> Source {
    let mut source = Source::default();
    source.visit_file(
        &syn::parse_file(text).unwrap_or_else(|error| panic!("{error}, in: {:?}", text.lines().next())),
    );
    source
}

/// Each file under `src/<module>`, by its module's name.
fn sources(module: &[String]) -> BTreeMap<Name, Source> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module.join("/"));
    let mut found = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let inner = [module, &[path.file_stem().unwrap().to_str().unwrap().into()]].concat();
        if path.is_dir() {
            found.extend(sources(&inner));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let name = if path.ends_with("mod.rs") { module.to_vec() } else { inner };
            found.insert(name, parse(&fs::read_to_string(path).unwrap()));
        }
    }
    found
}

/// The whole name of what `path` means in `module`. A name that a parent imports leads to where it came from.
fn resolve(path: &[String], module: &[String], sources: &BTreeMap<Name, Source>) -> Name {
    let ups = path.iter().take_while(|part| *part == "super").count();
    let base = &module[..module.len() - ups];
    let is_from_root = path[0] == "crate" || path[0] == "minesweeper";
    let whole = if is_from_root { path[1..].to_vec() } else { [base, &path[ups..]].concat() };
    let is_item_of_parent =
        ups > 0 && whole.len() > base.len() && !sources.contains_key(&whole[..=base.len()]);
    let imports = sources.get(base).filter(|_| is_item_of_parent).map_or(&[][..], |parent| &parent.imports);
    let import = imports.iter().find(|import| import.last() == whole.get(base.len()));
    import.map_or_else(|| whole.clone(), |import| resolve(import, base, sources))
}

/// The modules that lead to a circle of modules in one folder.
fn circles(sources: &BTreeMap<Name, Source>) -> BTreeSet<String> {
    let mut edges = BTreeSet::new();
    for (module, source) in sources {
        for target in source.imports.iter().chain(&source.paths).map(|path| resolve(path, module, sources)) {
            let shared = module.iter().zip(&target).take_while(|(ours, theirs)| ours == theirs).count();
            if shared < module.len().min(target.len()) && sources.contains_key(&target[..=shared]) {
                edges.insert((module[..=shared].join("::"), target[..=shared].join("::")));
            }
        }
    }
    loop {
        let (importers, before): (BTreeSet<String>, _) =
            (edges.iter().map(|edge| edge.0.clone()).collect(), edges.len());
        edges.retain(|(_, imported)| importers.contains(imported));
        if edges.len() == before {
            return importers;
        }
    }
}

/// All of `src`. The library's root has the empty name.
fn all_sources() -> BTreeMap<Name, Source> {
    let mut all = sources(&[]);
    let root = all.remove(&vec!["lib".to_owned()]).unwrap();
    all.insert(Name::new(), root);
    all
}

/// Each module's floor, from 0 at the ground, as the table in `docs/architecture.md` gives it.
fn floors() -> BTreeMap<Name, usize> {
    let (_, section) = include_str!("../../docs/architecture.md").split_once("\n## Floors\n").unwrap();
    let rows: Vec<&str> = section
        .lines()
        .skip_while(|line| !line.starts_with('|'))
        .take_while(|line| line.starts_with('|'))
        .skip(2)
        .collect();
    let modules = |(floor, row): (usize, &&'static str)| {
        let names = row.split('|').nth(2).unwrap().split('`').skip(1).step_by(2);
        names.map(move |name| (name.split("::").map(String::from).collect(), floor))
    };
    rows.iter().rev().enumerate().flat_map(modules).collect()
}

/// Each import that reaches up to a higher floor, and each module that has no floor.
fn floor_faults(sources: &BTreeMap<Name, Source>, floors: &BTreeMap<Name, usize>) -> BTreeSet<String> {
    let floor = |name: &Name| floors.iter().find(|(module, _)| name.starts_with(module));
    let mut faults = BTreeSet::new();
    for (module, source) in sources.iter().filter(|(name, _)| !name.is_empty() && *name != &["app"]) {
        let Some((ours, own_floor)) = floor(module) else {
            faults.insert(format!("{} has no floor", module.join("::")));
            continue;
        };
        let targets = source.imports.iter().chain(&source.paths).map(|path| resolve(path, module, sources));
        for (theirs, _) in targets.filter_map(|target| floor(&target)).filter(|(_, floor)| *floor > own_floor)
        {
            faults.insert(format!("{} imports {}", ours.join("::"), theirs.join("::")));
        }
    }
    faults
}

fn made_up(files: &[(&str, &str)]) -> BTreeMap<Name, Source> {
    files.iter().map(|(name, text)| (name.split("::").map(String::from).collect(), parse(text))).collect()
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    assert_eq!(circles(&all_sources()), BTreeSet::new());
}

#[test]
fn every_module_keeps_to_the_floor_that_the_docs_give_it() {
    let (sources, floors) = (all_sources(), floors());
    assert_eq!(floor_faults(&sources, &floors), BTreeSet::new());
    assert!(floors.keys().all(|module| sources.keys().any(|name| name.starts_with(module))));
}

#[test]
fn an_import_from_above_and_a_module_with_no_floor_are_found() {
    let sources =
        made_up(&[("grid", "use crate::link::Link;"), ("link", "use crate::grid::Cell;"), ("new", "")]);
    assert_eq!(
        floor_faults(&sources, &floors()),
        ["grid imports link".into(), "new has no floor".into()].into()
    );
}

#[test]
fn a_circle_is_found_through_a_parent_a_child_and_a_path_in_the_code() {
    let files = [
        ("app", "pub use one::One;"),
        ("app::one", "fn one() { crate::app::two::inner::run(); }"),
        ("app::two", ""),
        ("app::two::inner", "use super::super::{three, One};"),
        ("app::three", ""),
    ];
    assert_eq!(circles(&made_up(&files)), ["app::one".into(), "app::two".into()].into());
}

#[test]
fn components_know_nothing_of_the_model() {
    for (module, source) in sources(&["ui".into()]) {
        let names = |part: &str| source.imports.iter().chain(&source.paths).flatten().any(|it| it == part);
        assert!(module == ["ui", "state"] || !names("Model") && !names("Page"), "{module:?}");
    }
}
