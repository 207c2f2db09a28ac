//! A link for another device's camera.

use qrcodegen::QrCodeEcc;
use yew::prelude::*;

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    pub label: AttrValue,
}

/// Black on white in both themes, since not every scanner reads the reverse.
#[component]
pub fn QrCode(props: &Props) -> Html {
    let Ok(code) = qrcodegen::QrCode::encode_binary(props.text.as_bytes(), QrCodeEcc::Low) else {
        return Html::default();
    };
    let (size, side) = (code.size(), code.size() + 2 * QUIET_ZONE);
    let dark =
        (0..size * size).map(|i| (i % size, i / size)).filter(|&(x, y)| code.get_module(x, y));
    let path: String =
        dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE)).collect();
    html! {
        <svg class="qr" viewBox={format!("0 0 {side} {side}")} role="img" aria-label={&props.label}>
            <path d={path} />
        </svg>
    }
}
