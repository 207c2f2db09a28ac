//! A patio project's file.

use veranda::games::patio::{
    Corner, Design, Planner, Project, ShapeKind,
    protocol::{Export, Reply, Request, Task, View},
};

use veranda::games::read::Content;

use super::{reload, show};

/// More stones than this only take longer, until they are over the limit.
const MOST_LAID: f64 = 1500.0;

pub fn run(bytes: &[u8]) -> bool {
    let Ok(project) = Project::from_file(&Content::File(bytes.to_vec())) else { return false };
    use_project(&project);
    let Design { shape, paver, .. } = &project.design;
    let (low, high) = shape.bounds();
    let area = (high.x - low.x).float() * (high.y - low.y).float();
    if area / paver.length.float() / paver.width.float() > MOST_LAID {
        return true;
    }
    let (mut planner, view) = (Planner::default(), View { width: 360, height: 300, camera: None });
    let exports = [Export::Svg, Export::CutsCsv, Export::ShoppingCsv].map(Task::Export);
    for task in [Task::Report, Task::Draw(view)].into_iter().chain(exports) {
        let request = Request { title: String::new(), ..Request::new(&project, task) };
        planner.answer(&request, &mut |reply| {
            let text = match &reply {
                Reply::Report(report) => &format!("{:?}", report.cut_list),
                Reply::Drawing(drawing) => {
                    show(drawing.camera.zoomed(200, (9, 9)).to_pixels(high));
                    &drawing.svg
                }
                Reply::File(_, text) | Reply::Refused(text) => text,
                Reply::Progress(_) | Reply::Improved(_) => panic!("no search was asked for"),
            };
            // A coordinate that was infinite would be written as the largest integer.
            assert!(!text.contains("NaN") && !text.contains("92233720368547"), "{text}");
        });
    }
    true
}

/// What the page does to a project before its worker has seen it.
pub fn use_project(project: &Project) {
    show((reload(project).file_name(".json"), project.design.size_in_words()));
    for kind in ShapeKind::ALL {
        let mut design = project.design.clone();
        design.set_shape(kind);
        design.split_edge(0);
        design.remove_corner(2);
        design.add_cutout(kind == ShapeKind::Circle);
        for (handle, Corner { x, y }) in design.handles() {
            design.move_handle(handle, Corner { x: y, y: x });
        }
        show((design.shape.edge_name(0), design.check_limits().map_err(|why| why.to_string())));
    }
}
