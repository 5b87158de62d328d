use hanoi_solver::{Count, Error, ErrorKind, Named, Place, Rules, english};
use serde_json::{json, to_value};

#[test]
fn an_error_is_its_kind_inside_its_place() {
    let error = Error::from(ErrorKind::TooManyForSearch { unsettled: 3, limit: 2, tower_limit: 1 });
    let cause = json!({ "kind": "tooManyForSearch", "unsettled": 3, "limit": 2, "towerLimit": 1 });
    assert_eq!(to_value(&error).unwrap(), cause);
    for (place, message) in [
        (Place::Start, json!({ "kind": "inStart", "cause": cause })),
        (Place::Goal, json!({ "kind": "inGoal", "cause": cause })),
        (Place::Line(2), json!({ "kind": "onLine", "line": 2, "cause": cause })),
    ] {
        assert_eq!(to_value(error.clone().at(place)).unwrap(), message);
    }
}

#[test]
fn causes_and_lists_are_worded_and_quoted_input_is_left_alone() {
    assert_eq!(
        Rules::from_name("{option}\"").unwrap_err().at(Place::Line(1234)).to_string(),
        "Line 1234: Unknown rules “{option}\"”. Choose from: classic, cyclic, adjacent."
    );
}

#[test]
fn a_count_is_exact_up_to_128_bits() {
    let worded = |count: Count| english(&ErrorKind::PastTheEnd { moves: (&count).into() });
    assert!(worded(u128::MAX.into()).ends_with(&format!(" {}.", u128::MAX)));
    assert!(worded(Count::ONE << 128).ends_with(" ≥ 2^128."));
}
