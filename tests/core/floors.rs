//! The shape of the page's code: no import circle, and no type that is spread over many files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{ItemImpl, ItemMod, ItemUse, Type, UseTree};

type Name = Vec<String>;

/// What one file names, and which types it gives methods to.
#[derive(Default)]
struct Source {
    imports: Vec<Name>,
    paths: Vec<Name>,
    types_with_methods: BTreeSet<String>,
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

    fn visit_item_impl(&mut self, item: &ItemImpl) {
        if let (None, Type::Path(name)) = (&item.trait_, &*item.self_ty) {
            self.types_with_methods.extend(name.path.segments.last().map(|last| last.ident.to_string()));
        }
        visit::visit_item_impl(self, item);
    }
}

fn parse(text: &str) -> Source {
    let mut source = Source::default();
    source.visit_file(&syn::parse_file(text).unwrap());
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
        } else {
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
    let whole = if path[0] == "crate" { path[1..].to_vec() } else { [base, &path[ups..]].concat() };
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

fn page() -> BTreeMap<Name, Source> {
    ["app", "tutor", "ui"].into_iter().flat_map(|root| sources(&[root.into()])).collect()
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    assert_eq!(circles(&page()), BTreeSet::new());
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
    let sources = files.map(|(name, text)| (name.split("::").map(String::from).collect(), parse(text)));
    assert_eq!(circles(&sources.into()), ["app::one".into(), "app::two".into()].into());
}

#[test]
fn no_type_has_its_methods_in_more_than_four_files() {
    let mut files: BTreeMap<String, usize> = BTreeMap::new();
    for name in page().into_values().flat_map(|source| source.types_with_methods) {
        *files.entry(name).or_default() += 1;
    }
    assert!(files["Model"] > 1);
    files.retain(|_, count| *count > 4);
    assert_eq!(files, BTreeMap::new());
}

#[test]
fn the_workers_work_knows_nothing_of_the_page_and_components_nothing_of_the_model() {
    for (module, source) in page() {
        let names = |part: &str| source.imports.iter().chain(&source.paths).flatten().any(|it| it == part);
        assert!(module[0] != "tutor" || !names("app"), "{module:?}");
        assert!(
            module[0] != "ui" || module == ["ui", "state"] || !names("Model") && !names("Page"),
            "{module:?}"
        );
    }
}
