//! Sales tax. `docs/patio.md` gives the date of the Canadian rates.

use serde::{Deserialize, Serialize};

use super::Percent;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tax {
    Canada(Province),
    Rate(Percent),
}

/// A Canadian province or territory, stored as its postal abbreviation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Province(usize);

/// A tax's name and rate.
type Levy = (&'static str, Percent);

const GST: Levy = ("GST", Percent::whole(5));

const PROVINCES: [(&str, &str, &[Levy]); 13] = [
    ("AB", "Alberta", &[GST]),
    ("BC", "British Columbia", &[GST, ("PST", Percent::whole(7))]),
    ("MB", "Manitoba", &[GST, ("RST", Percent::whole(7))]),
    ("NB", "New Brunswick", &[("HST", Percent::whole(15))]),
    ("NL", "Newfoundland and Labrador", &[("HST", Percent::whole(15))]),
    ("NT", "Northwest Territories", &[GST]),
    ("NS", "Nova Scotia", &[("HST", Percent::whole(14))]),
    ("NU", "Nunavut", &[GST]),
    ("ON", "Ontario", &[("HST", Percent::whole(13))]),
    ("PE", "Prince Edward Island", &[("HST", Percent::whole(15))]),
    ("QC", "Quebec", &[GST, ("QST", Percent::thousandths(9_975))]),
    ("SK", "Saskatchewan", &[GST, ("PST", Percent::whole(6))]),
    ("YT", "Yukon", &[GST]),
];

impl Tax {
    /// Each is charged on the subtotal alone and rounded by itself.
    pub fn levies(self) -> Vec<Levy> {
        match self {
            Self::Canada(province) => PROVINCES[province.0].2.to_vec(),
            Self::Rate(rate) => vec![("Tax", rate)],
        }
    }

    /// `GST 5% + QST 9.975%`.
    pub fn in_words(self) -> String {
        let levies = self.levies().into_iter().map(|(name, rate)| format!("{name} {rate}"));
        levies.collect::<Vec<_>>().join(" + ")
    }
}

impl Province {
    pub const ONTARIO: Self = Self(8);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..PROVINCES.len()).map(Self)
    }

    pub fn name(self) -> &'static str {
        PROVINCES[self.0].1
    }
}

impl TryFrom<String> for Province {
    type Error = &'static str;

    fn try_from(code: String) -> Result<Self, Self::Error> {
        Self::all()
            .find(|province| PROVINCES[province.0].0 == code)
            .ok_or("its province is not one of Canada's")
    }
}

impl From<Province> for String {
    fn from(province: Province) -> Self {
        PROVINCES[province.0].0.to_owned()
    }
}
