//! Text fields for the design's numbers. Each changes the design as soon as its text makes sense.

use std::rc::Rc;

use veranda::{
    games::patio::{Design, Length, Limit, Money, Percent, Problem, ReadError},
    ui::widgets::TextField,
};
use yew::prelude::*;

use super::editor::Editor;

/// A labelled field that does not yet know which number it holds.
pub struct Field<'a> {
    editor: &'a Editor,
    label: &'a str,
    hint: Option<&'static str>,
}

pub fn field<'a>(editor: &'a Editor, label: &'a str) -> Field<'a> {
    Field { editor, label, hint: None }
}

/// Puts a value into a design.
pub type Set<T> = Rc<dyn Fn(&mut Design, T)>;

impl Field<'_> {
    pub fn hint(self, hint: &'static str) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub fn length(
        self,
        limit: Limit,
        now: Length,
        set: impl Fn(&mut Design, Length) + 'static,
    ) -> Html {
        self.any_length(limit, now, Rc::new(set))
    }

    pub fn price(self, now: Money, set: impl Fn(&mut Design, Money) + 'static) -> Html {
        self.value(
            now,
            |price| price.to_string(),
            |text| explained(Money::read(text)),
            Rc::new(set),
        )
    }

    pub fn percent(self, now: Percent, set: fn(&mut Design, Percent)) -> Html {
        self.value(
            now,
            |rate| rate.to_string(),
            |text| explained(Percent::read(text)),
            Rc::new(set),
        )
    }

    /// Not generic, so that the download holds it once for all of the length fields.
    fn any_length(self, limit: Limit, now: Length, set: Set<Length>) -> Html {
        let units = self.editor.units;
        let read = move |text: &str| match limit.read(text, units) {
            Err(error @ ReadError::Under(_)) if limit == Limit::SIDE => {
                Err(format!("{} {error}", Problem::TooSmall))
            }
            other => explained(other),
        };
        self.value(now, move |length| length.show(units, limit.scale), read, set)
    }

    pub fn value<T: Copy + 'static>(
        self,
        now: T,
        show: impl Fn(T) -> String + 'static,
        read: impl Fn(&str) -> Result<T, String> + 'static,
        set: Set<T>,
    ) -> Html {
        let (editor, step, shown) = (self.editor.clone(), self.label.to_owned(), show(now));
        let take = move |text: String| {
            let (value, set) = (read(&text)?, set.clone());
            editor.continue_step(&step, move |project| set(&mut project.design, value));
            Ok(show(value))
        };
        self.view(shown, take.into())
    }

    fn view(self, shown: String, take: Callback<String, Result<String, String>>) -> Html {
        let (label, hint, editor) = (self.label.to_owned(), self.hint, self.editor.clone());
        html! { <NumberField {label} {hint} {shown} {take} onblur={move |_| editor.end_step()} /> }
    }
}

pub fn explained<T>(result: Result<T, ReadError>) -> Result<T, String> {
    result.map_err(|error| error.to_string())
}

#[derive(PartialEq, Properties)]
struct Props {
    label: AttrValue,
    hint: Option<AttrValue>,
    /// The design's value, written out.
    shown: AttrValue,
    /// Applies typed text. Gives the new value written out, or what is wrong.
    take: Callback<String, Result<String, String>>,
    onblur: Callback<FocusEvent>,
}

/// What was typed. It stays as typed until something else changes the value.
struct Draft {
    text: AttrValue,
    stands_for: AttrValue,
    error: Option<AttrValue>,
}

#[component]
fn NumberField(props: &Props) -> Html {
    let (draft, redraw) = (use_mut_ref(|| None::<Draft>), use_force_update());
    use_memo(props.shown.clone(), |shown| {
        draft.borrow_mut().take_if(|draft| draft.stands_for != *shown);
    });
    let oninput = {
        let (draft, take, shown) = (draft.clone(), props.take.clone(), props.shown.clone());
        move |text: String| {
            // The last keystroke's value, which a render may not have brought to `shown` yet.
            let latest = draft.take().map_or_else(|| shown.clone(), |draft| draft.stands_for);
            let (stands_for, error) = match take.emit(text.clone()) {
                Ok(value) => (value.into(), None),
                Err(error) => (latest, Some(error.into())),
            };
            draft.replace(Some(Draft { text: text.into(), stands_for, error }));
            redraw.force_update();
        }
    };
    let draft = draft.borrow();
    let value = draft.as_ref().map_or(&props.shown, |draft| &draft.text);
    let error = draft.as_ref().and_then(|draft| draft.error.clone());
    // Saying how the text was read catches feet that were meant as inches.
    let hint = if *value == props.shown { props.hint.clone() } else { Some(props.shown.clone()) };
    let Props { label, onblur, .. } = props;
    html! { <TextField {label} {value} {hint} {error} {oninput} {onblur} /> }
}
