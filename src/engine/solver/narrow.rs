//! From yes-or-no searches to a score: which targets to ask for, and in what order.

use super::bounds::Bounds;

/// Targets this near to a draw cost about as much as asking for the draw itself.
const NEAR_A_DRAW: i32 = 6;
/// Turns left, beyond which a game cannot be searched to its end.
const TOO_LONG_TO_SOLVE: i32 = 24;

/// Narrows `known` until it is one score or lies outside `window`, and returns that score clamped
/// to the window. `ask` answers a target with a bound.
pub fn narrow<E>(
    mut known: Bounds,
    window: Bounds,
    mut ask: impl FnMut(i32) -> Result<i32, E>,
) -> Result<i32, E> {
    let clamp = |bounds: Bounds| Bounds {
        lower: bounds.lower.clamp(window.lower, window.upper),
        upper: bounds.upper.clamp(window.lower, window.upper),
    };
    let quickest = known.upper;
    known = clamp(known);
    let mut ask_if_open = |known: &mut Bounds, target: i32| {
        if known.settle(target).is_none() {
            *known = clamp(known.and(Bounds::shown_by(ask(target)?, target)));
        }
        Ok(())
    };

    // A quick finish is cheap to look for, since a high target cuts every line short. A large
    // board has no other hope of a proof, so there the targets go on coming down one by one.
    let (step, probes) = if quickest > TOO_LONG_TO_SOLVE { (1, usize::MAX) } else { (2, 3) };
    for target in (NEAR_A_DRAW + 1..quickest - 1).rev().step_by(step).take(probes) {
        ask_if_open(&mut known, target)?;
        ask_if_open(&mut known, 1 - target)?;
    }
    // Then outward from the draw, one step at a time: each answer fills the table for the next.
    while known.lower < known.upper {
        let target = 1.clamp(known.lower + 1, known.upper);
        ask_if_open(&mut known, target)?;
    }
    Ok(known.lower)
}
