//! Which files of `src` use which, with re-exports followed to the file that defines each name.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Item, UseTree, Visibility};

/// Such as `games::words::grid`, in its parts.
type Name = Vec<String>;

#[derive(Default)]
struct Module {
    /// What each `use` brings in, by the name that it has here.
    imports: BTreeMap<String, Name>,
    /// What it imports for itself, and each path in its code.
    uses: Vec<Name>,
    is_crate: bool,
}

/// Each module that has a file, with the others that it uses.
pub fn graph(src: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let mut modules = BTreeMap::new();
    read_folder(src, &[], &mut modules);
    let used_by = |(name, module): (&Name, &Module)| {
        let used = module.uses.iter().filter_map(|path| definition(&modules, name, path));
        (name.join("::"), used.filter(|used| used != name).map(|used| used.join("::")).collect())
    };
    modules.iter().map(used_by).collect()
}

fn read_folder(folder: &Path, name: &[String], modules: &mut BTreeMap<Name, Module>) {
    for entry in fs::read_dir(folder).expect("a folder") {
        let path = entry.expect("a file").path();
        let stem = path.file_stem().expect("a name").to_string_lossy().into_owned();
        let is_crate = ["lib", "main"].contains(&stem.as_str());
        let own = if is_crate || stem == "mod" { name.to_vec() } else { [name, &[stem]].concat() };
        if path.is_dir() {
            read_folder(&path, &own, modules);
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let code = fs::read_to_string(&path).expect("text");
            modules.insert(own, Module { is_crate, ..parse(&code) });
        }
    }
}

fn parse(code: &str) -> Module {
    let mut module = Module::default();
    for item in syn::parse_file(code).expect("Rust").items {
        match item {
            Item::Use(item) => {
                for (local, path) in flatten(&item.tree, &[]) {
                    if matches!(item.vis, Visibility::Inherited) {
                        module.uses.push(path.clone());
                    }
                    module.imports.insert(local, path);
                }
            }
            // Another file, or tests.
            Item::Mod(_) => {}
            other => find_paths(other.into_token_stream(), &mut module.uses),
        }
    }
    module
}

fn flatten(tree: &UseTree, prefix: &[String]) -> Vec<(String, Name)> {
    let with = |last: &syn::Ident| [prefix, &[last.to_string()]].concat();
    match tree {
        UseTree::Path(path) => flatten(&path.tree, &with(&path.ident)),
        UseTree::Group(group) => {
            group.items.iter().flat_map(|tree| flatten(tree, prefix)).collect()
        }
        UseTree::Name(name) if name.ident != "self" => {
            vec![(name.ident.to_string(), with(&name.ident))]
        }
        UseTree::Rename(name) => vec![(name.rename.to_string(), with(&name.ident))],
        UseTree::Name(_) => vec![(prefix.last().cloned().unwrap_or_default(), prefix.to_vec())],
        UseTree::Glob(_) => vec![("*".to_owned(), prefix.to_vec())],
    }
}

/// By tokens, so that the insides of `html!` count. A lone name counts if it is a type's or a
/// constant's, since any other may be a variable.
fn find_paths(tokens: TokenStream, paths: &mut Vec<Name>) {
    let (mut path, mut colons) = (Name::new(), 0);
    let finish = |path: Name, paths: &mut Vec<Name>| {
        if path.len() > 1 || path.iter().any(|name| name.starts_with(char::is_uppercase)) {
            paths.push(path);
        }
    };
    for token in tokens {
        match token {
            TokenTree::Punct(sign) if sign.as_char() == ':' => colons += 1,
            TokenTree::Ident(name) => {
                if std::mem::take(&mut colons) != 2 {
                    finish(std::mem::take(&mut path), paths);
                }
                path.push(name.to_string());
            }
            TokenTree::Group(group) => find_paths(group.stream(), paths),
            _ => colons = 0,
        }
    }
    finish(path, paths);
}

/// The module that defines what `path` means in the module `from`. `None` for another crate's.
fn definition(modules: &BTreeMap<Name, Module>, from: &[String], path: &[String]) -> Option<Name> {
    let (first, rest) = path.split_first()?;
    let child = [from, &path[..1]].concat();
    let inside =
        |module: &[String]| definition(modules, module, rest).or_else(|| Some(module.to_vec()));
    match first.as_str() {
        "self" => inside(from),
        "super" => inside(&from[..from.len() - 1]),
        "veranda" => inside(&[]),
        "crate" => {
            let is_crate = |name: &&[String]| modules.get(*name).is_some_and(|it| it.is_crate);
            inside((0..=from.len()).rev().map(|depth| &from[..depth]).find(is_crate)?)
        }
        _ if modules.contains_key(&child) => inside(&child),
        _ => {
            let import = modules.get(from)?.imports.get(first).filter(|path| path[0] != *first)?;
            definition(modules, from, &[import, rest].concat())
        }
    }
}
