//! The assumptions behind the shopping list: what lies under the stones, and tax.

use veranda::{
    games::patio::{Fall, Groundwork, Length, Limit, Percent, Province, Tax, VolumePrice},
    ui::widgets::select,
};
use yew::prelude::*;

use super::parts::{heading, note, row};
use crate::{editor::Editor, fields::field};

pub fn base(editor: &Editor) -> Html {
    let work = editor.groundwork;
    let layer = |label, hint, part: fn(&mut Groundwork) -> &mut Length| {
        let now = *part(&mut { work });
        field(editor, label)
            .hint(hint)
            .length(Limit::LAYER, now, move |d, to| *part(&mut d.groundwork) = to)
    };
    let per = editor.units;
    let price = |name, part: fn(&mut Groundwork) -> &mut VolumePrice| {
        let (label, now) =
            (format!("{name} per {}", per.bulk_name()), part(&mut { work }).in_units(per));
        field(editor, &label)
            .price(now, move |d, amount| *part(&mut d.groundwork) = VolumePrice { amount, per })
    };
    let falls = [
        (Fall::FromHouse, "Away from the house, if any"),
        (Fall::Down, "Top to bottom"),
        (Fall::Across, "Left to right"),
    ];
    html! {
        <>
            {row([
                layer("Gravel base", "Usually 4 in (100 mm)", |work| &mut work.base),
                layer("Extra base", "2 to 4 in if wet or frosty", |work| &mut work.extra_base),
                layer("Overhang", "Of the base, past the edge", |work| &mut work.overhang),
                field(editor, "Compaction")
                    .hint("More gravel to buy")
                    .percent(work.compaction, |d, to| d.groundwork.compaction = to),
                layer("Bedding sand", "Usually 1 in (25 mm)", |work| &mut work.bedding),
                layer("Paver thickness", "And joint depth", |work| &mut work.paver_thickness),
            ])}
            {heading("Drainage")}
            {field(editor, "Slope").percent(work.slope, |d, to| d.groundwork.slope = to)}
            {select("Water runs", &falls, work.fall, editor.setter(|d, to| d.groundwork.fall = to))}
            {heading("Prices")}
            {note("A material joins the total once it has a price.")}
            {row([
                price("Gravel", |work| &mut work.gravel_price),
                price("Bedding sand", |work| &mut work.bedding_price),
                price("Joint sand", |work| &mut work.joint_sand_price),
            ])}
        </>
    }
}

pub fn tax(editor: &Editor) -> Html {
    let own = match editor.tax {
        Tax::Rate(rate) => Some(rate),
        Tax::Canada(_) => None,
    };
    let preset = |province: Province| {
        let tax = Tax::Canada(province);
        (tax, format!("{}: {}", province.name(), tax.in_words()))
    };
    let other = (Tax::Rate(own.unwrap_or(Percent::whole(0))), "Another rate".to_owned());
    let taxes: Vec<_> = std::iter::once(other).chain(Province::all().map(preset)).collect();
    html! {
        <>
            {select("Sales tax", &taxes, editor.tax, editor.setter(|d, to| d.tax = to))}
            if let Some(rate) = own {
                {field(editor, "Tax rate").percent(rate, |d, to| d.tax = Tax::Rate(to))}
            }
            {note("Each tax is charged on the subtotal, and rounded half up to the cent.")}
        </>
    }
}
