//! Named projects, project files and links.

use veranda::{
    browser::{
        files::{FileError, LoadedFile},
        location,
        storage::{self, Tabs},
    },
    games::{
        common::{link, stored},
        patio::{Library, Project},
    },
    ui::{
        hooks::{use_route, use_stored, use_value},
        widgets::{
            ConfirmButton, Dialog, FileLoader, Icon, IconButton, Message, TextField, Tone, button,
            download, notices,
        },
    },
};
use yew::prelude::*;

use super::editor::Editor;

const FOLDER: Icon = Icon("M3 6h6l2 2.5h10V19H3z");

pub fn link_to(project: &Project) -> String {
    location::link_to(&format!("#/patio?plan={}", link::pack(project)))
}

/// Opens the project in the address, if there is one.
#[hook]
pub fn use_shared_link(editor: Editor) {
    let route = use_route();
    use_effect_with(route.param("plan").map(str::to_owned), move |token| {
        let Some(token) = token else { return };
        match link::unpack(token) {
            Ok(project) => open(&editor, project),
            Err(error) => notices::warn(error.to_string()),
        }
        location::replace("#/patio");
    });
}

/// Work that is not yet among the saved projects is put there first, so that nothing is lost.
fn open(editor: &Editor, project: Project) {
    let last_good = storage::load::<Project>(Tabs::Separate);
    let keep = |library: &mut Library| library.keep(&last_good);
    let kept = (*last_good != project).then(|| storage::update(Tabs::Shared, keep)).flatten();
    let kept = kept.map(|name| format!(" Your earlier plan is in Projects, as “{name}”."));
    notices::say(format!("Opened “{}”.{}", project.title(), kept.unwrap_or_default()));
    editor.replace(project);
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub editor: Editor,
}

#[component]
pub fn ProjectsButton(ButtonProps { editor }: &ButtonProps) -> Html {
    let (shown, show) = use_value(false);
    let onopen = {
        let (editor, show) = (editor.clone(), show.clone());
        move |project| {
            show.emit(false);
            open(&editor, project);
        }
    };
    html! {
        <>
            <IconButton icon={FOLDER} label="Projects" onclick={show.reform(|_| true)} />
            if shown {
                <Dialog title="Projects" onclose={show.reform(|()| false)}>
                    <ThisProject editor={editor.clone()} />
                    <OtherProjects {onopen} />
                </Dialog>
            }
        </>
    }
}

#[component]
fn ThisProject(ButtonProps { editor }: &ButtonProps) -> Html {
    let library = use_stored::<Library>();
    // Only a design that could be laid is ever saved.
    let design = storage::load::<Project>(Tabs::Separate).design.clone();
    let project = Project { name: editor.project.name.clone(), design };
    let rename = {
        let editor = editor.clone();
        move |name: String| editor.continue_step("Name", move |project| project.rename(&name))
    };
    let replaces = library.find(project.title()).is_some_and(|saved| *saved != project);
    let save = Callback::from({
        let project = project.clone();
        move |()| {
            library.update(|library| library.save(project.clone()));
            notices::say(format!("Saved “{}” in this browser.", project.title()));
        }
    });
    let (name, onenter) = (project.name.clone(), save.reform(|_| ()));
    let export = move |()| {
        download(&project.file_name(".json"), "application/json", &stored::write(&project))
    };
    html! {
        <>
            <TextField
                label="Project name"
                placeholder="Patio"
                hint={replaces.then_some("Saving replaces the saved project of this name.")}
                value={name}
                oninput={rename}
                {onenter}
            >
                {button("primary", None, "Save", save)}
            </TextField>
            <div class="cluster">
                {button("", Some(Icon::DOWNLOAD), "Download project", export.into())}
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct OtherProps {
    onopen: Callback<Project>,
}

#[component]
fn OtherProjects(OtherProps { onopen }: &OtherProps) -> Html {
    let (library, problem) = (use_stored::<Library>(), use_state(|| None));
    let onload = {
        let (onopen, problem) = (onopen.clone(), problem.setter());
        move |file: Result<LoadedFile, FileError>| match file
            .map_err(|error| error.to_string())
            .and_then(|f| Project::from_file(&f.bytes))
        {
            Ok(project) => onopen.emit(project),
            Err(message) => problem.set(Some(message)),
        }
    };
    let saved = |project: &Project| {
        let (title, copy) = (project.title().to_owned(), project.clone());
        let onclick = onopen.reform(move |_| copy.clone());
        html! {
            <li key={title.clone()}>
                <button type="button" class="patio-project" {onclick}>
                    <b>{&title}</b>{" "}<small>{project.design.size_in_words()}</small>
                </button>
                <ConfirmButton
                    label="Delete"
                    question={format!("Delete the saved project “{title}”?")}
                    onconfirm={library.setter(move |library, ()| library.remove(&title))}
                />
            </li>
        }
    };
    let start_afresh = onopen.reform(|()| Project::default());
    html! {
        <>
            <h3>{"Open another"}</h3>
            if library.projects().is_empty() {
                <p class="hint">{"Projects that you save are listed here."}</p>
            } else {
                <ul class="patio-projects">{for library.projects().iter().map(saved)}</ul>
            }
            <div class="cluster even" data-focus="">
                {button("", Some(Icon::PLUS), "New patio", start_afresh)}
                <FileLoader label="Project file" limit={Project::LARGEST_FILE} {onload} />
            </div>
            if let Some(problem) = &*problem {
                <Message tone={Tone::Error}>{problem}</Message>
            }
        </>
    }
}
