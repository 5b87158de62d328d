use hanoi_solver::{Count, ErrorKind, limits, parse_count};

#[test]
fn counts_may_be_grouped() {
    for typed in ["1023", " 1,023 ", "1 023", "1_023", "１，０２３"] {
        assert_eq!(parse_count(typed), Ok(1023u32.into()), "{typed}");
    }
}

#[test]
fn counts_may_be_sums_of_powers() {
    for (typed, count) in [
        ("2^63", 1u64 << 63),
        ("2^63-1", (1 << 63) - 1),
        ("2**63 + 5", (1 << 63) + 5),
        ("2 ^ 63 − 1", (1 << 63) - 1),
        ("2⁶³ − 1", (1 << 63) - 1),
        ("２＾６３－１", (1 << 63) - 1),
        ("２＊＊３＋１", 9),
        ("3^40", 3u64.pow(40)),
        ("1 - 2^3 + 2^4", 9),
        ("2^0 - 1", 0),
        ("1^99999999999999999999", 1),
    ] {
        assert_eq!(parse_count(typed), Ok(count.into()), "{typed}");
    }
}

#[test]
fn what_is_no_whole_number_is_refused() {
    let malformed = ["", "ten", "1,5", "2^", "^2", "2^3^2", "2²3", "2 3", "2*3", "1+", "1e6"];
    let negative = ["-1", "2^3 - 9", "2^-1"];
    let fractional = ["1.023", "1.5^2"];
    for typed in malformed.into_iter().chain(negative).chain(fractional) {
        assert_eq!(parse_count(typed), Err(ErrorKind::NotANumber { found: typed.into() }.into()));
    }
}

#[test]
fn the_limit_is_in_digits_however_a_count_is_written() {
    assert!(parse_count("2^1,000,000") == Ok(Count::ONE << limits::DISKS));
    assert!(parse_count("10^301030 - 1").is_ok());
    let too_many_digits = "1".repeat(limits::COUNT_DIGITS + 1);
    for typed in
        ["2^1000001", "10^301030", "2^1000000 + 2^1000000", "9^99999999999999999999", &too_many_digits]
    {
        assert!(parse_count(typed) == Err(ErrorKind::NumberTooLong { limit: limits::COUNT_DIGITS }.into()));
    }
}
