//! How serde stores a figure, so that one of the browser's workers can hand it to another.
//!
//! [`Figure`] itself has no `Deserialize`, which would let a program make one that nothing has checked.

use kurbo::{BezPath, PathEl, Point};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Point")]
pub struct StoredPoint {
    x: f64,
    y: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "PathEl")]
enum StoredElement {
    MoveTo(#[serde(with = "StoredPoint")] Point),
    LineTo(#[serde(with = "StoredPoint")] Point),
    QuadTo(#[serde(with = "StoredPoint")] Point, #[serde(with = "StoredPoint")] Point),
    CurveTo(
        #[serde(with = "StoredPoint")] Point,
        #[serde(with = "StoredPoint")] Point,
        #[serde(with = "StoredPoint")] Point,
    ),
    ClosePath,
}

#[derive(Serialize, Deserialize)]
pub struct StoredPath(#[serde(with = "StoredElement")] PathEl);

impl StoredPath {
    pub fn write<S: Serializer>(path: &BezPath, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(path.elements().iter().copied().map(Self))
    }

    pub fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BezPath, D::Error> {
        Ok(Vec::<Self>::deserialize(deserializer)?.into_iter().map(|element| element.0).collect())
    }
}
