//! The maker's options.

use std::ops::Deref;

use veranda::{
    games::{
        common::Step,
        words::{Direction, Draft, DraftAction, Recipe, SIDES, Shape},
    },
    ui::{
        hooks::GameHandle,
        widgets::{Folded, Icon, Switch, TextField, select},
    },
};
use yew::prelude::*;

const ARROW: Icon = Icon("M5 12h14m-6-6 6 6-6 6");

/// The size that choosing your own starts from.
const USUAL_SIZE: (usize, usize) = (15, 15);

/// A draft's recipe, which it derefs to, and the means to edit it.
#[derive(Clone, PartialEq)]
pub struct RecipeHandle(pub GameHandle<Draft>);

impl RecipeHandle {
    /// A callback that makes one step for Undo from its input.
    pub fn setter<In>(&self, change: impl Fn(&mut Recipe, In) + 'static) -> Callback<In> {
        self.editing(Step::Single, change)
    }

    /// The same for a field, whose keystrokes are all one step.
    pub fn typing(&self, field: &str, change: fn(&mut Recipe, String)) -> Callback<String> {
        self.editing(Step::Part(field.to_owned()), change)
    }

    fn editing<In>(&self, step: Step, change: impl Fn(&mut Recipe, In) + 'static) -> Callback<In> {
        let draft = self.0.clone();
        self.0.on(move |input| {
            let mut recipe = Recipe::clone(&draft.latest().recipe);
            change(&mut recipe, input);
            DraftAction::Edit(recipe, step.clone())
        })
    }
}

impl Deref for RecipeHandle {
    type Target = Recipe;

    fn deref(&self) -> &Recipe {
        &self.0.recipe
    }
}

pub fn options(recipe: &RecipeHandle) -> Html {
    let shapes = Shape::ALL.map(|shape| (shape, shape.name()));
    html! {
        <Folded summary="Size, shape and more">
            {size(recipe)}
            {select("Shape", &shapes, recipe.shape, recipe.setter(|r, shape| r.shape = shape))}
            {directions(recipe)}
            <Switch
                label="Dense overlaps"
                hint="Words cross wherever they can."
                checked={recipe.dense}
                onchange={recipe.setter(|r, dense| r.dense = dense)}
            />
            <TextField
                label="Hidden message"
                hint="The first leftover letters spell it, row by row."
                value={recipe.message.clone()}
                oninput={recipe.typing("message", |r, message| r.message = message)}
            />
            <TextField
                label="Filler letters"
                hint="Leave this empty to use the alphabet of your list."
                value={recipe.filler.clone()}
                oninput={recipe.typing("filler", |r, filler| r.filler = filler)}
            />
        </Folded>
    }
}

fn size(recipe: &RecipeHandle) -> Html {
    let onchange = recipe.setter(|recipe, size| recipe.size = Some(size));
    html! {
        <>
            <Switch
                label="Automatic size"
                hint="The grid grows until everything fits."
                checked={recipe.size.is_none()}
                onchange={recipe.setter(|r, on: bool| r.size = (!on).then_some(USUAL_SIZE))}
            />
            if let Some(size) = recipe.size {
                {sides(size, &onchange)}
            }
        </>
    }
}

fn sides((columns, rows): (usize, usize), onchange: &Callback<(usize, usize)>) -> Html {
    let sides: Vec<(usize, String)> = SIDES.map(|side| (side, side.to_string())).collect();
    html! {
        <div class="columns">
            {select("Columns", &sides, columns, onchange.reform(move |x| (x, rows)))}
            {select("Rows", &sides, rows, onchange.reform(move |y| (columns, y)))}
        </div>
    }
}

fn directions(recipe: &RecipeHandle) -> Html {
    use Direction::*;

    let is_leftwards = recipe.0.made.as_ref().is_some_and(|(_, made)| made.is_leftwards);
    let toggle = |(direction, degrees): (Direction, u16)| {
        let onclick = recipe.setter(move |recipe, _| recipe.toggle(direction, is_leftwards));
        html! {
            <button
                type="button"
                class="button"
                aria-label={direction.name()}
                title={direction.name()}
                aria-pressed={recipe.ways(is_leftwards).contains(&direction).to_string()}
                style={format!("--turn:{degrees}deg")}
                {onclick}
            >
                {ARROW.view()}
            </button>
        }
    };
    let compass = [(E, 0), (S, 90), (SE, 45), (NE, 315), (W, 180), (N, 270), (NW, 225), (SW, 135)];
    html! {
        <fieldset class="field">
            <legend>{"Directions"}</legend>
            <div class="words-directions">{for compass.map(toggle)}</div>
        </fieldset>
    }
}
