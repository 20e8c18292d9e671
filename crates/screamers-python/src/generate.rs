//! `screamers.generate`

use pyo3::prelude::*;
use screamers_core::Generator;

use crate::arguments::{self, Number, share, side};
use crate::errors::size_error;
use crate::values::Rules;
use crate::world::World;

/// Returns a world with animals and grass scattered at random.
///
/// The default `seed` is 0, so the same call always returns the same world. Pass `seed=None` for a fresh one. A seed
/// gives the same world as `screamers gen`, on every platform and in every release.
///
/// `sheep` and `wolves` are shares of the tiles, from 0 to 1. They default to 0.15 and 0.02, or to less if the other
/// share leaves less room. `grass` is a share of the tiles without an animal, by default 0. The
/// animals' positions do not depend on `grass`.
#[pyfunction]
#[pyo3(
    signature = (rows, columns, *, sheep = None, wolves = None, grass = None, seed = Some(Number::Integer(0)), rules = None),
    text_signature = "(rows, columns, *, sheep=None, wolves=None, grass=None, seed=0, rules=None)"
)]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub(crate) fn generate(
    py: Python<'_>,
    rows: Number,
    columns: Number,
    sheep: Option<&Bound<'_, PyAny>>,
    wolves: Option<&Bound<'_, PyAny>>,
    grass: Option<&Bound<'_, PyAny>>,
    seed: Option<Number>,
    rules: Option<Rules>,
) -> PyResult<World> {
    let mut generator = Generator::new(side("rows", rows)?, side("columns", columns)?)
        .seed(arguments::seed(py, seed)?)
        .rules(rules.unwrap_or_default().0);
    if let Some(sheep) = sheep {
        generator = generator.sheep(share("sheep", sheep)?);
    }
    if let Some(wolves) = wolves {
        generator = generator.wolves(share("wolves", wolves)?);
    }
    if let Some(grass) = grass {
        generator = generator.grass(share("grass", grass)?);
    }
    py.detach(|| generator.generate()).map(World).map_err(size_error)
}
